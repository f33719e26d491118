# A rocking horse, 8 long and 7.5 high, facing +z.
format: 1
parts:
  - {shape: cord, path: [[1.1, 1.3, -4], [1.1, 0.5, -2.2], [1.1, 0.22, 0], [1.1, 0.5, 2.2], [1.1, 1.3, 4]], radius: 0.22, color: c8402f, pattern: paint, mirror: true}
  - {shape: cord, path: [[0.5, 3.6, 1.4], [1.1, 0.5, 2.2]], radius: 0.36, tip: 0.6, color: f4ead2, pattern: paint, mirror: true}
  - {shape: cord, path: [[0.5, 3.6, -1.4], [1.1, 0.5, -2.2]], radius: 0.36, tip: 0.6, color: f4ead2, pattern: paint, mirror: true}
  - {shape: ball, at: [0, 3.9, 0], size: [2.1, 2.1, 4.8], color: f4ead2, pattern: paint}
  - {shape: cord, path: [[0, 4, 1.5], [0, 6.3, 2.4]], radius: 0.75, tip: 0.7, color: f4ead2, pattern: paint}
  - {shape: ball, at: [0, 6.2, 3], rotate: [30, 0, 0], size: [1.15, 1.25, 2.5], color: f4ead2, pattern: paint}
  - {shape: ball, at: [0.5, 6.55, 2.9], size: [0.25, 0.25, 0.25], color: 2c2434, mirror: true}
  - {shape: cord, path: [[0.3, 6.7, 2.3], [0.4, 7.5, 2.2]], radius: 0.2, tip: 0.2, color: f4ead2, mirror: true}
  - {shape: cord, path: [[0, 7, 2.3], [0, 6.4, 1.7], [0, 4.9, 1]], radius: 0.35, color: 6a4028, pattern: fur}
  - {shape: cord, path: [[0, 4.3, -2.2], [0, 4.3, -3], [0, 2.6, -3.4]], radius: 0.35, tip: 0.3, color: 6a4028, pattern: fur}
  - {shape: ball, at: [0, 4.4, -0.1], size: [2.2, 1.4, 1.9], color: c8402f, pattern: cloth}
solids:
  - {shape: box, at: [0, 2.45, 0], size: [2.4, 4.9, 5], material: wood}
  - {shape: box, at: [0, 5.8, 2.6], size: [1.2, 2.2, 2.6], material: wood}
  - {shape: box, at: [0, 0.5, 0], size: [2.5, 1, 7.6], material: wood}
