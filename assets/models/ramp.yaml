# Markings for a ramp 5 wide that rises 3.5 in 8 toward +z, about its middle.
format: 1
parts:
  - {shape: slab, at: [0, -1.05, -2.4], rotate: [66.37, 0, 0], size: [1, 1, 0.06], outline: [[0, 0.7], [-1.5, -0.3], [-1.5, -0.9], [0, 0.1], [1.5, -0.9], [1.5, -0.3]], color: f4ead2, glow: 0.15, copies: 3, shift: [0, 1.05, 2.4]}
  - {shape: box, at: [2.45, 0, 0], rotate: [-23.63, 0, 0], size: [0.24, 0.2, 8.7], color: f0c040, pattern: paint, mirror: true}
