# Roots that hang down from the origin, 12 long.
format: 1
parts:
  - {shape: cord, path: [[0.4, 0, 0], [0.9, -3, 0.3], [0.3, -6, 0], [1, -9, -0.4], [0.7, -12, 0]], radius: 0.32, tip: 0.08, color: 7a5a38, pattern: soil, copies: 4, turn: [0, 100, 0], shift: [0.5, 1.7, 0.3]}
  - {shape: cord, path: [[0.9, -3, 0.3], [2, -4.5, 0.5], [2.2, -7, 0.2]], radius: 0.14, tip: 0.1, color: a88858, copies: 3, turn: [0, 130, 0]}
