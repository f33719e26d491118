# A red boot that hangs by its lace.
format: 1
parts:
  - {shape: cylinder, at: [0, 1.6, 0], size: [1.7, 3, 1.7], color: c83030, pattern: glossy}
  - {shape: ball, at: [0, 0.4, 0.9], size: [1.8, 1.4, 3.4], color: c83030, pattern: glossy}
  - {shape: box, at: [0, -0.2, 0.8], size: [1.8, 0.3, 3.4], color: 282428}
  - {shape: ring, at: [0, 3.1, 0], size: [1.8, 1, 1], radius: 0.35, color: white, pattern: fur}
  - {shape: cord, path: [[0, 3, 0], [0, 12, 0]], radius: 0.05, color: e8d8a0}
