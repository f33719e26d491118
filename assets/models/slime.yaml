# What floats inside the slime: a shirt button and some bubbles. The jelly itself is a shader's.
format: 1
parts:
  - {shape: cylinder, at: [0.03, -0.05, -0.06], size: [0.3, 0.05, 0.3], rotate: [62, 20, 0], color: e8402c, pattern: glossy, glow: 0.2}
  - {shape: ring, at: [0.03, -0.05, -0.06], size: [0.3, 1, 1], radius: 0.035, rotate: [62, 20, 0], color: a02418, pattern: glossy}
  - {shape: ball, at: [0.2, 0.1, -0.1], size: [0.08, 0.08, 0.08], color: ffffff, glow: 0.5, copies: 4, turn: [0, 105, 0], shift: [0, -0.08, 0]}
