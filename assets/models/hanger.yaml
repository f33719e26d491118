# A ride, about the middle of its bar. Its line runs at a height of 2.35.
format: 1
parts:
  - {shape: cord, path: [[0.3, 2.15, 0], [0.2, 2.38, 0], [0, 2.45, 0], [-0.22, 2.36, 0], [-0.28, 2.1, 0], [-0.1, 1.85, 0], [0, 1.65, 0], [0, 1.35, 0]], radius: 0.075, color: f0c040, pattern: glossy, glow: 0.2}
  - {shape: cord, path: [[0, 1.35, 0], [2.4, 0.35, 0], [2.55, 0.15, 0], [2.4, 0, 0], [2.2, 0, 0], [0, 0, 0]], radius: 0.075, color: f0c040, pattern: glossy, glow: 0.2, mirror: true}
