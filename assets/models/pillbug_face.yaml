# The pill bug's head, with her spectacles and feelers, facing +z. Her eyes and mouth are animated.
format: 1
parts:
  - {shape: ball, at: [0, 0, 0.3], size: [0.44, 0.36, 0.34], color: b8a8d8}
  - {shape: ball, at: [0, -0.1, -0.05], size: [0.56, 0.26, 0.8], color: d8c8b0}
  - {shape: ball, at: [0.16, -0.04, 0.39], size: [0.1, 0.08, 0.08], color: e890a8, mirror: true}
  - {shape: ring, at: [0.105, 0.07, 0.5], size: [0.2, 1, 1], radius: 0.011, rotate: [90, 0, 0], color: e0b050, pattern: metal, mirror: true}
  - {shape: cord, path: [[0.07, 0.13, 0.36], [0.15, 0.34, 0.44], [0.3, 0.36, 0.54]], radius: 0.022, tip: 0.5, color: 3c3860, mirror: true}
