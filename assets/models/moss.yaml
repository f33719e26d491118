# A low cushion of moss along z, with a few sprouts.
format: 1
parts:
  - {shape: ball, at: [0, 0, -1.4], size: [1.1, 0.4, 1.9], color: 5a9a38, pattern: grass, copies: 3, shift: [0.08, 0, 1.3], turn: [0, 12, 0]}
  - {shape: cord, path: [[0, 0, -1.5], [0.05, 0.4, -1.5], [0.2, 0.65, -1.4]], radius: 0.025, color: 9ac850, copies: 6, shift: [0.02, 0, 0.55], turn: [0, 9, 0]}
  - {shape: ball, at: [0.2, 0.66, -1.4], size: [0.12, 0.16, 0.12], color: f0e070, glow: 0.6, copies: 6, shift: [0.02, 0, 0.55], turn: [0, 9, 0]}
