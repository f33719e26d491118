# A striped pipe along y, about its middle, 6 long.
format: 1
parts:
  - {shape: cord, path: [[0, -3, 0], [0, 3, 0]], radius: 0.2, color: fff4e0, pattern: glossy, glow: 0.3}
  - {shape: cord, path: [[0, -2.75, 0], [0, -2.25, 0]], radius: 0.215, color: 2c2434, pattern: glossy, copies: 6, shift: [0, 1, 0]}
  - {shape: lathe, at: [0, -3.1, 0], outline: [[0, 0], [0.3, 0], [0.3, 0.2], [0, 0.2]], color: c4ccd6, pattern: metal, copies: 2, shift: [0, 6, 0]}
