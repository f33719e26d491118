# A screwdriver, tip down. 6.3 long.
format: 1
parts:
  - {shape: cord, path: [[0, 0.5, 0], [0, 4, 0]], radius: 0.12, color: c4ccd6, pattern: metal}
  - {shape: slab, size: [1, 1, 0.1], outline: [[-0.13, 0], [0.13, 0], [0.22, 0.5], [0, 0.9], [-0.22, 0.5]], color: c4ccd6, pattern: metal}
  - {shape: lathe, outline: [[0, 3.8], [0.42, 3.9], [0.28, 4.3], [0.44, 4.7], [0.44, 6], [0.3, 6.25], [0, 6.3]], color: c8402f, pattern: glossy, tinted: true}
  - {shape: cord, path: [[0.4, 4.8, 0], [0.4, 5.9, 0]], radius: 0.07, color: 2c2434, copies: 6, turn: [0, 60, 0]}
