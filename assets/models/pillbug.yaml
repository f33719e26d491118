# The pill bug's shell, about its centre. Plates and spots show a spin about any axis.
format: 1
parts:
  - {shape: ball, size: [0.77, 0.77, 0.77], color: 3c3860, pattern: glossy}
  - {shape: ball, size: [0.78, 0.81, 0.56], color: ffd860, pattern: glossy, glow: 0.12, copies: 2, turn: [90, 0, 0]}
  - {shape: ring, size: [0.76, 1, 1], radius: 0.028, rotate: [45, 0, 0], color: 8a86b8, pattern: glossy, copies: 2, turn: [90, 0, 0]}
  - {shape: ball, at: [0.35, 0, 0], size: [0.13, 0.26, 0.26], color: f4f0ff, pattern: glossy, mirror: true}
