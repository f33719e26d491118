# Two runs of pickets along x, and an arch over the gap of 6 between them.
format: 1
parts:
  - {shape: slab, at: [3.65, 0, 0], size: [1, 1, 0.3], outline: [[-0.58, -4], [0.58, -4], [0.58, 3.5], [0, 4.1], [-0.58, 3.5]], color: f8f0dc, pattern: paint, tinted: true, copies: 5, shift: [1.29, 0, 0], mirror: true}
  - {shape: box, at: [6.2, 0.9, 0], size: [6.4, 0.4, 0.5], color: d8c8a8, pattern: wood, copies: 2, shift: [0, 2, 0], mirror: true}
  - {shape: cord, path: [[3.1, 0, 0], [3.1, 4.4, 0], [2.6, 5.8, 0], [1.4, 6.7, 0], [0, 7, 0]], radius: 0.13, color: 3f8a48, mirror: true}
  - {shape: ball, at: [2.7, 5.7, 0], size: [0.8, 0.8, 0.6], color: f06890, mirror: true}
  - {shape: slab, at: [1.6, 6.6, 0], size: [1, 1, 0.05], outline: [[0, 0], [0.7, 0.1], [1.1, 0.8], [0.3, 0.7]], color: 5fae44, copies: 2, shift: [1.5, -2, 0], mirror: true}
