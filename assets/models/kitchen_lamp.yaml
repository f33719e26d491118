# A small copper lamp, about its bulb, on 50 of flex.
format: 1
parts:
  - {shape: cord, path: [[0, 1.4, 0], [0, 52, 0]], radius: 0.05, color: 2c2434}
  - {shape: ball, size: [1, 1, 1], color: ffe2a8, glow: 1}
  - {shape: lathe, outline: [[1.6, 0], [1.4, 0.7], [0.8, 1.3], [0.25, 1.5], [0.25, 2], [0, 2]], color: c87840, pattern: glossy}
  - {shape: lathe, outline: [[0, 1.3], [1.3, 0.65], [1.6, 0]], color: ffd898, glow: 0.7}
