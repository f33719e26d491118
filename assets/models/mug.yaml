# A mug of brushes and pencils, 3 across.
format: 1
parts:
  - {shape: lathe, outline: [[1.2, 0], [1.45, 0.3], [1.5, 3.2], [1.4, 3.3], [1.3, 3.2], [1.3, 2.6], [0, 2.6]], color: 36a39c, pattern: glossy, tinted: true}
  - {shape: lathe, outline: [[1.49, 2.2], [1.505, 2.7]], color: f4ead2}
  - {shape: cord, path: [[1.4, 2.7, 0], [2.2, 2.7, 0], [2.5, 2, 0], [2.3, 1.1, 0], [1.4, 0.7, 0]], radius: 0.2, color: 36a39c, pattern: glossy, tinted: true}
  - {shape: cord, rotate: [0, 0, 0], path: [[0.3, 2.6, 0], [1.2, 5.5, 0]], radius: 0.13, color: c8402f}
  - {shape: cord, rotate: [0, 0, 0], path: [[1.2, 5.5, 0], [1.32, 5.9, 0], [1.5, 6.6, 0]], radius: 0.22, tip: 0.1, color: e8d0a0}
  - {shape: cord, rotate: [0, 130, 0], path: [[0.3, 2.6, 0], [1.2, 5.5, 0]], radius: 0.13, color: f0c040}
  - {shape: cord, rotate: [0, 130, 0], path: [[1.2, 5.5, 0], [1.32, 5.9, 0], [1.5, 6.6, 0]], radius: 0.22, tip: 0.1, color: e8d0a0}
  - {shape: cord, rotate: [0, 240, 0], path: [[0.3, 2.6, 0], [1.2, 5.5, 0]], radius: 0.13, color: 3f74b8}
  - {shape: cord, rotate: [0, 240, 0], path: [[1.2, 5.5, 0], [1.32, 5.9, 0], [1.5, 6.6, 0]], radius: 0.22, tip: 0.1, color: e8d0a0}
solids:
  - {shape: cylinder, at: [0, 1.65, 0], size: [3, 3.3, 3], material: tile}
  - {shape: box, at: [2, 1.7, 0], size: [1.2, 2.3, 0.4], material: tile}
