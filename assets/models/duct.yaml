# Seams and a vent for a duct 18 by 2 by 2.4.
format: 1
parts:
  - {shape: box, at: [-8, 0, 0], size: [0.3, 2.16, 2.56], color: 7f8590, pattern: metal, copies: 5, shift: [4, 0, 0]}
  - {shape: slab, at: [6, -0.5, 0], size: [1, 1, 2.44], outline: [[-1.3, -0.07], [1.3, -0.07], [1.3, 0.07], [-1.3, 0.07]], color: 2c2434, mirror: true, copies: 4, shift: [0, 0.33, 0]}
