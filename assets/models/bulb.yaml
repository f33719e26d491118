# A bulb under an enamel shade, about its filament, on 40 of flex.
format: 1
parts:
  - {shape: cord, path: [[0, 2, 0], [0, 42, 0]], radius: 0.07, color: 2c2434}
  - {shape: lathe, outline: [[0, -0.9], [0.55, -0.7], [0.85, -0.15], [0.75, 0.4], [0.35, 1]], color: ffe2a8, glow: 1}
  - {shape: lathe, outline: [[2.7, 0.1], [2.4, 0.6], [1.5, 1.3], [0.55, 1.65], [0.45, 2.5], [0, 2.6]], color: 2f7a68, pattern: glossy}
  - {shape: lathe, outline: [[0, 1.5], [1.5, 1.2], [2.7, 0.1]], color: ffd898, glow: 0.7}
