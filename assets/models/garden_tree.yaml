# An apple tree, 70 high.
format: 1
parts:
  - {shape: lathe, outline: [[7, 0], [4, 6], [3.4, 30], [5, 42]], color: 8a6040, pattern: wood}
  - {shape: ball, at: [0, 56, 0], size: [42, 32, 42], color: 4c9c40, pattern: grass}
  - {shape: ball, at: [17, 44, 0], size: [28, 22, 28], color: 62b048, pattern: grass, copies: 4, turn: [0, 95, 0], shift: [0, 1.5, 0]}
  - {shape: ball, at: [29, 39, 0], size: [3.4, 3.4, 3.4], color: e83828, pattern: glossy, copies: 4, turn: [0, 95, 0], shift: [0, 1.5, 0]}
