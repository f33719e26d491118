# A clump of glowing toadstools.
format: 1
parts:
  - {shape: lathe, at: [0.3, 0, 0], outline: [[0.12, 0], [0.07, 0.9]], rotate: [0, 0, -14], color: d8e8d0, copies: 3, turn: [0, 125, 0], shift: [0, -0.22, 0]}
  - {shape: lathe, at: [0.3, 0, 0], outline: [[0, 0.85], [0.42, 0.8], [0.33, 1], [0.16, 1.1], [0, 1.13]], rotate: [0, 0, -14], color: 30b8a0, pattern: glossy, glow: 0.22, copies: 3, turn: [0, 125, 0], shift: [0, -0.22, 0]}
  - {shape: ball, size: [1.7, 0.2, 1.5], color: 4f8a3a, pattern: grass}
solids:
  - {shape: cylinder, at: [0.2, 0.5, 0], size: [1.3, 1, 1.3], material: grass}
