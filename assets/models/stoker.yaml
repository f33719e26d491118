# The Stoker, a stag beetle with a shovel, facing +z.
format: 1
parts:
  - {shape: ball, at: [0, 1.7, -0.6], size: [3, 3.4, 2.8], color: 6a2418, pattern: glossy}
  - {shape: ball, at: [0, 1.6, 0.2], size: [2.2, 2.6, 1.7], color: 48608c, pattern: cloth}
  - {shape: ball, at: [0, 3.5, 0.5], size: [2.2, 1.8, 1.8], color: a84428, pattern: glossy}
  - {shape: cord, path: [[0.5, 4.1, 0.5], [1.2, 4.8, 0.5], [1.1, 5.6, 0.6], [0.5, 6, 0.7]], radius: 0.24, tip: 0.2, color: 4a1810, pattern: glossy, mirror: true}
  - {shape: cylinder, at: [0.45, 3.7, 1.3], rotate: [90, 0, 0], size: [0.8, 0.35, 0.8], color: e0b050, pattern: metal, mirror: true}
  - {shape: ball, at: [0.45, 3.7, 1.45], size: [0.58, 0.58, 0.2], color: ffb040, glow: 0.9, mirror: true}
  - {shape: cord, path: [[0, 3.15, 1.4], [0.5, 3.05, 1.3], [0.85, 2.7, 1.15]], radius: 0.19, tip: 0.4, color: d8d0c8, pattern: fur, mirror: true}
  - {shape: cord, path: [[1.2, 2.4, 0], [1.9, 1.8, 0.6], [1.6, 2, 1.3]], radius: 0.17, color: 4a1810, mirror: true}
  - {shape: cord, path: [[0.7, 0.7, 0], [0.9, 0, 0.2], [0.9, 0.1, 0.9]], radius: 0.24, color: 4a1810, mirror: true}
  - {shape: cord, path: [[1.6, 1, 1.3], [1.6, 3.6, 1.3]], radius: 0.08, color: c99a64}
  - {shape: box, at: [1.6, 0.6, 1.3], size: [1, 1.2, 0.1], color: 888890, pattern: rust}
solids:
  - {shape: cylinder, at: [0, 2.2, -0.2], size: [3, 4.4, 3]}
