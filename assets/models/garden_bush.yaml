# A shrub in bloom, 16 across and 10 high.
format: 1
parts:
  - {shape: ball, at: [0, 4.5, 0], size: [11, 11, 11], color: 4c9c40, pattern: grass}
  - {shape: ball, at: [4.6, 2.2, 0], size: [7.5, 7.5, 7.5], color: 62b048, pattern: grass, copies: 4, turn: [0, 95, 0], shift: [0, 0.4, 0]}
  - {shape: lathe, at: [3.6, 8.3, 0], rotate: [0, 0, -42], outline: [[0, 0], [0.9, 0.4], [0.3, 0.55], [0, 0.7]], color: f078a8, glow: 0.2, tinted: true, copies: 5, turn: [0, 72, 0]}
  - {shape: lathe, at: [7, 4.7, 0], rotate: [0, 0, -48], outline: [[0, 0], [0.9, 0.4], [0.3, 0.55], [0, 0.7]], color: f078a8, glow: 0.2, tinted: true, copies: 4, turn: [0, 95, 0], shift: [0, 0.4, 0]}
