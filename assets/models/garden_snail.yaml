# A snail, 5 long, that heads toward +z.
format: 1
parts:
  - {shape: cord, path: [[0, 0.4, 2], [0, 0.45, 0], [0, 0.2, -2.6]], radius: 0.6, tip: 0.2, color: d8c890, pattern: glossy}
  - {shape: ball, at: [0, 0.9, 2], size: [1.1, 1.6, 1.1], color: d8c890, pattern: glossy}
  - {shape: ball, at: [0, 1.9, -0.2], size: [1.8, 3, 3], color: c87838, pattern: glossy}
  - {shape: cord, path: [[0.5, 0.8, 0], [0.55, 1.9, 1], [0.6, 3, -0.2], [0.7, 1.9, -1.1], [0.8, 1.3, -0.2], [0.85, 1.9, 0.3], [0.9, 2.2, -0.3]], radius: 0.1, color: 6a3818, mirror: true}
  - {shape: cord, path: [[0.2, 1.5, 2.1], [0.5, 2.5, 2.4]], radius: 0.08, color: d8c890, mirror: true}
  - {shape: ball, at: [0.5, 2.55, 2.4], size: [0.3, 0.3, 0.3], color: 202028, mirror: true}
