# A sheet of water 40 by 40, with its surface at y = 0, and what floats on it.
format: 1
parts:
  - {shape: box, at: [0, -0.5, 0], size: [40.4, 1, 40.4], color: 1f8070, pattern: metal, glow: 0.1}
  - {shape: ring, at: [9, 0, -12], size: [2.4, 1, 1], radius: 0.05, color: a0f0d8, glow: 0.4, copies: 5, turn: [0, 97, 0], shift: [0.5, 0, 0.4]}
  - {shape: ring, at: [9, 0, -12], size: [4, 1, 1], radius: 0.03, color: 70d0b8, glow: 0.3, copies: 5, turn: [0, 97, 0], shift: [0.5, 0, 0.4]}
  - {shape: ball, at: [8, 0, 3], size: [0.9, 0.7, 0.9], color: d8fff0, pattern: glossy, copies: 11, turn: [0, 61, 0], shift: [0.4, 0, 0.3]}
