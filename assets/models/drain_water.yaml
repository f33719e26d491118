# A sheet of water 40 by 40, with its surface at y = 0, and the foam that floats on it.
format: 1
parts:
  - {shape: box, at: [0, -0.5, 0], size: [40.4, 1, 40.4], color: 1fa088, pattern: water, glow: 0.1}
  - {shape: ball, at: [8, 0, 3], size: [0.9, 0.7, 0.9], color: d8fff0, pattern: glossy, copies: 11, turn: [0, 61, 0], shift: [0.4, 0, 0.3]}
