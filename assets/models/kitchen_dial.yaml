# The face of a kitchen scale, 5 across, facing +z, with the six peas that it wants.
format: 1
parts:
  - {shape: cylinder, rotate: [90, 0, 0], size: [5, 0.3, 5], color: c8402f, pattern: glossy}
  - {shape: cylinder, rotate: [90, 0, 0], size: [4.3, 0.4, 4.3], color: f4ead2, glow: 0.3}
  - {shape: ball, at: [-1.45, -0.4, 0.2], size: [0.7, 0.7, 0.2], color: 58b040, glow: 0.3, copies: 6, turn: [0, 0, -42]}
  - {shape: slab, at: [0, 0, 0.22], size: [1, 1, 0.08], outline: [[0, 0.18], [-1, -1.2], [0.18, 0]], color: 2c2434}
