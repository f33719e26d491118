# The pill bug's shell, about its centre. Plates and spots show a spin about any axis.
format: 1
parts:
  - {shape: ball, size: [0.75, 0.75, 0.75], color: 3c3860, pattern: glossy}
  - {shape: lathe, outline: [[0.388, -0.104], [0.402, 0.000], [0.388, 0.104]], rotate: [90, 0, 0], color: ffd860, pattern: glossy, glow: 0.12, tinted: true}
  - {shape: lathe, outline: [[0.386, -0.104], [0.400, 0.000], [0.386, 0.104]], color: ffd860, pattern: glossy, glow: 0.12, tinted: true}
  - {shape: ring, size: [0.75, 1, 1], radius: 0.024, rotate: [45, 0, 0], color: 8a86b8, pattern: glossy, copies: 2, turn: [90, 0, 0]}
  - {shape: cylinder, at: [0.375, 0, 0], size: [0.3, 0.07, 0.3], rotate: [0, 0, 90], color: f4f0ff, pattern: glossy, mirror: true}
