# A cloud, 1 high.
format: 1
parts:
  - {shape: ball, at: [0, 0, 0], size: [0.9, 0.7, 0.3], color: f4f8ff, glow: 0.8}
  - {shape: ball, at: [0.5, -0.12, 0], size: [0.8, 0.42, 0.3], color: f4f8ff, glow: 0.8, mirror: true}
