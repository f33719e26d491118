# A pressure gauge that faces +z, 3 across.
format: 1
parts:
  - {shape: lathe, rotate: [90, 0, 0], outline: [[1.5, -0.4], [1.5, 0.5], [1.3, 0.5], [1.3, 0.3]], color: e0b050, pattern: metal}
  - {shape: cylinder, at: [0, 0, 0.2], rotate: [90, 0, 0], size: [2.6, 0.2, 2.6], color: fff0d0, glow: 0.45}
  - {shape: slab, at: [0, 0, 0.3], rotate: [0, 0, -30], size: [1, 1, 0.04], outline: [[0.9, -0.04], [1.2, -0.04], [1.2, 0.04], [0.9, 0.04]], color: 2c2434, copies: 9, turn: [0, 0, 30]}
  - {shape: slab, at: [0, 0, 0.34], rotate: [0, 0, 15], size: [1, 1, 0.04], outline: [[-0.3, -0.09], [1.05, 0], [-0.3, 0.09]], color: d82818}
