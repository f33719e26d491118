# A jackdaw's nest with three eggs, against a wall at z = 0.
format: 1
parts:
  - {shape: ring, at: [0, 0, 1.2], size: [2.6, 1, 1], radius: 0.45, color: 987040, pattern: fur}
  - {shape: ball, at: [0, -0.4, 1.2], size: [2.6, 1, 2.6], color: 785830, pattern: fur}
  - {shape: ball, at: [0.5, 0.5, 1.4], size: [0.8, 1.1, 0.8], color: a8e0d8, pattern: glossy, mirror: true}
  - {shape: ball, at: [0, 0.6, 0.7], size: [0.8, 1.1, 0.8], color: a8e0d8, pattern: glossy}
