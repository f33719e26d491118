# A one-eyed bear, sitting, 6.6 high and facing +z.
format: 1
parts:
  - {shape: ball, at: [0, 1.9, 0], size: [3.6, 4, 3.2], color: b07840, pattern: fur}
  - {shape: ball, at: [0, 4.8, 0.2], size: [3, 2.7, 2.7], color: b07840, pattern: fur}
  - {shape: ball, at: [1.15, 6, 0.1], size: [1.1, 1.1, 0.5], color: b07840, pattern: fur, mirror: true}
  - {shape: ball, at: [0, 4.45, 1.4], size: [1.3, 1, 0.9], color: e8d0a0, pattern: fur}
  - {shape: ball, at: [0, 4.65, 1.85], size: [0.45, 0.3, 0.25], color: 2c2434}
  - {shape: ball, at: [0.55, 5.2, 1.4], size: [0.32, 0.32, 0.2], color: 2c2434, pattern: glossy}
  - {shape: slab, at: [-0.55, 5.2, 1.42], size: [1, 1, 0.1], outline: [[0.26, 0], [0.18, 0.18], [0, 0.26], [-0.18, 0.18], [-0.26, 0], [-0.18, -0.18], [0, -0.26], [0.18, -0.18]], color: 3f74b8}
  - {shape: ball, at: [1.8, 2.3, 0.5], rotate: [-25, 0, 20], size: [1.1, 2.5, 1.1], color: b07840, pattern: fur, mirror: true}
  - {shape: ball, at: [1.15, 0.65, 1.5], rotate: [0, 20, 0], size: [1.3, 1.3, 2.6], color: b07840, pattern: fur, mirror: true}
  - {shape: slab, at: [0, 3.5, 1.3], size: [1, 1, 0.25], outline: [[0, 0], [0.9, -0.4], [0.9, 0.4]], color: c8402f, pattern: cloth, mirror: true}
solids:
  - {shape: cylinder, at: [0, 1.9, 0], size: [3.8, 3.8, 3.8], material: cloth}
  - {shape: ball, at: [0, 4.8, 0.2], size: [2.8, 2.8, 2.8], material: cloth}
  - {shape: box, at: [0, 0.6, 1.6], size: [3.6, 1.2, 2], material: cloth}
