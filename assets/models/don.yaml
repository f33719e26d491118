# The boss, in his hat, facing +z.
format: 1
parts:
  - {shape: ball, at: [0, 2.3, -1.9], size: [4.2, 4, 4.6], color: 38283c, pattern: fur}
  - {shape: lathe, at: [0, 2.3, -1.9], rotate: [90, 0, 0], outline: [[2.05, -0.5], [2.13, 0], [2.05, 0.5]], color: 8c5cb0, pattern: fur}
  - {shape: ball, at: [0, 1.9, 0.6], size: [3.1, 2.6, 2.8], color: 74489c, pattern: fur, glow: 0.06}
  - {shape: ball, at: [0.58, 2.25, 1.78], size: [0.8, 0.62, 0.5], color: ffd040, glow: 0.9, mirror: true}
  - {shape: slab, at: [0.52, 2.22, 2.02], size: [1, 1, 0.06], outline: [[0.15, 0], [0.106, 0.106], [0, 0.15], [-0.106, 0.106], [-0.15, 0], [-0.106, -0.106], [0, -0.15], [0.106, -0.106]], color: 2c2434, mirror: true}
  - {shape: slab, at: [0.6, 2.56, 1.92], rotate: [0, 12, 18], size: [1, 1, 0.3], outline: [[-0.5, -0.12], [0.5, -0.12], [0.5, 0.12], [-0.5, 0.12]], color: 2c2434, mirror: true}
  - {shape: slab, at: [1.15, 2.3, 1.5], rotate: [0, 45, 0], size: [1, 1, 0.2], outline: [[0.13, 0], [0.092, 0.092], [0, 0.13], [-0.092, 0.092], [-0.13, 0], [-0.092, -0.092], [0, -0.13], [0.092, -0.092]], color: ffd040, glow: 0.9, mirror: true}
  - {shape: cord, path: [[0, 1.75, 2], [0.5, 1.65, 1.98], [1, 1.6, 1.8], [1.35, 1.9, 1.7]], radius: 0.2, tip: 0.2, color: 2c2434, mirror: true}
  - {shape: cord, path: [[0.4, 1.45, 1.85], [0.45, 1, 2], [0.3, 0.6, 1.95]], radius: 0.16, tip: 0.05, color: f4ead2, mirror: true}
  - {shape: slab, at: [0, 0.65, 1.55], size: [1, 1, 0.2], outline: [[0, 0], [0.8, -0.35], [0.8, 0.35]], color: c8402f, mirror: true}
  - {shape: lathe, at: [0, 2.85, 0.6], rotate: [4, 0, 7], outline: [[0, 0], [2.1, 0.1], [2.15, 0.25], [1.2, 0.18], [1.05, 1.3], [0.7, 1.45], [0, 1.2]], color: f4ead2, pattern: cloth}
  - {shape: lathe, at: [0, 2.85, 0.6], rotate: [4, 0, 7], outline: [[1.22, 0.2], [1.17, 0.6]], color: c8402f}
  - {shape: cord, rotate: [0, -40, 0], path: [[1, 1.6, 0], [2.2, 3, 0], [3, 3.3, 0], [3.6, 1.9, 0], [3.7, 0, 0]], radius: 0.32, tip: 0.35, color: 38283c, pattern: fur, mirror: true, copies: 4, turn: [0, 28, 0]}
  - {shape: cord, rotate: [0, -40, 0], path: [[2.6, 3.15, 0], [3, 3.3, 0], [3.25, 2.75, 0]], radius: 0.27, color: 8c5cb0, pattern: fur, mirror: true, copies: 4, turn: [0, 28, 0]}
solids:
  - {shape: ball, at: [0, 2.3, -1.9], size: [4.2, 4.2, 4.2], material: cloth}
  - {shape: ball, at: [0, 2, 0.6], size: [3, 3, 3], material: cloth}
