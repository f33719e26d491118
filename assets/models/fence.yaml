# Ten pickets along x.
format: 1
parts:
  - {shape: slab, at: [-18, 0, 0], size: [1, 1, 0.4], outline: [[-1.3, 0], [1.3, 0], [1.3, 13], [0, 15], [-1.3, 13]], color: f4ead2, glow: 0.25, copies: 10, shift: [4, 0, 0]}
  - {shape: slab, at: [0, 4, -0.4], size: [1, 1, 0.4], outline: [[-20, -0.6], [20, -0.6], [20, 0.6], [-20, 0.6]], color: f4ead2, glow: 0.1, copies: 2, shift: [0, 6, 0]}
