# A chimney sweep's brush, on a pole that comes up from 12 below.
format: 1
parts:
  - {shape: cord, path: [[0, -12, 0], [0, 0, 0]], radius: 0.2, color: c8a060, pattern: wood}
  - {shape: ball, size: [0.9, 0.6, 0.9], color: e0b050, pattern: metal}
  - {shape: cord, path: [[0, 0, 0], [2.6, 0.3, 0]], radius: 0.09, tip: 0.3, color: 383038, copies: 24, turn: [0, 15, 0]}
  - {shape: cord, path: [[0, 0, 0], [2.3, -0.4, 0.3]], radius: 0.09, tip: 0.3, color: 504850, copies: 24, turn: [0, 15, 0]}
