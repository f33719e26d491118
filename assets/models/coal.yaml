# A heap of coal, 9 across, with embers in it.
format: 1
parts:
  - {shape: ball, at: [3, 0, 0], rotate: [20, 30, 10], size: [2.6, 2, 2.2], color: 302c34, pattern: stone, copies: 14, turn: [0, 137, 0], shift: [0, 0.1, 0]}
  - {shape: box, at: [1.2, 1.4, 0], rotate: [30, 20, 40], size: [1.7, 1.5, 1.9], color: 38343c, pattern: stone, copies: 8, turn: [0, 137, 0], shift: [0, 0.2, 0]}
  - {shape: ball, at: [2.4, 1.7, 0.5], size: [0.7, 0.6, 0.7], color: ff7020, glow: 1, copies: 6, turn: [0, 110, 0]}
