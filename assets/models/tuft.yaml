# A clump of grass.
format: 1
parts:
  - {shape: cord, path: [[0.2, 0, 0], [0.4, 1.6, 0], [0.9, 3, 0], [1.7, 3.7, 0]], radius: 0.2, tip: 0.05, color: 6fbe4a, glow: 0.1, copies: 5, turn: [0, 75, 0], shift: [0.1, -0.2, 0]}
