# A puddle, about 4 across.
format: 1
parts:
  - {shape: cylinder, at: [0, 0.005, 0], size: [3, 0.03, 3], color: 3a7a74, pattern: water}
  - {shape: cylinder, at: [1.2, 0.003, 0.9], size: [2.2, 0.03, 2.2], color: 3a7a74, pattern: water}
  - {shape: cylinder, at: [-0.9, 0.001, -1.2], size: [1.6, 0.03, 1.6], color: 3a7a74, pattern: water}
