# The horn of a record player, 14 high, that opens toward +z.
format: 1
parts:
  - {shape: cord, path: [[0, 0, -1], [0, 5, -1.6], [0, 8, -2.4], [0, 9.6, -2.2]], radius: 0.5, color: e0b050, pattern: metal}
  - {shape: lathe, at: [0, 9.4, -2.4], rotate: [80, 0, 0], outline: [[0.5, 0], [0.9, 2], [1.9, 3.8], [3.9, 5], [3.8, 5.1], [1.7, 3.9], [0.7, 2.1], [0, 1.5]], color: e0b050, pattern: metal}
  - {shape: ring, at: [0, 10.28, 2.55], rotate: [80, 0, 0], size: [7.8, 1, 7.8], radius: 0.16, color: c8402f, pattern: glossy}
  - {shape: lathe, at: [0, 9.4, -2.4], rotate: [80, 0, 0], outline: [[1.5, 3.7], [0, 3.6]], color: 2c1c14}
  - {shape: ring, at: [0, 10.19, 2.1], rotate: [80, 0, 0], size: [5.2, 1, 5.2], radius: 0.08, color: 8a5c28}
