# The front of a doll's house, 23 by 6, about the middle of its foot. It faces -z.
format: 1
parts:
  - {shape: slab, at: [4.6, 1.6, 0], size: [1, 1, 0.12], outline: [[-1, -1], [1, -1], [1, 1], [-1, 1]], color: ffffff, mirror: true, copies: 2, shift: [4, 0, 0]}
  - {shape: slab, at: [4.6, 4.3, 0], size: [1, 1, 0.12], outline: [[-1, -1], [1, -1], [1, 1], [-1, 1]], color: ffffff, mirror: true, copies: 2, shift: [4, 0, 0]}
  - {shape: slab, at: [4.17, 1.6, 0], size: [1, 1, 0.16], outline: [[-0.35, -0.8], [0.35, -0.8], [0.35, 0.8], [-0.35, 0.8]], color: ffc060, glow: 0.7, mirror: true, copies: 2, shift: [0.86, 0, 0]}
  - {shape: slab, at: [4.17, 4.3, 0], size: [1, 1, 0.16], outline: [[-0.35, -0.8], [0.35, -0.8], [0.35, 0.8], [-0.35, 0.8]], color: ffc060, glow: 0.7, mirror: true, copies: 2, shift: [0.86, 0, 0]}
  - {shape: slab, at: [8.17, 1.6, 0], size: [1, 1, 0.16], outline: [[-0.35, -0.8], [0.35, -0.8], [0.35, 0.8], [-0.35, 0.8]], color: ffc060, glow: 0.7, mirror: true, copies: 2, shift: [0.86, 0, 0]}
  - {shape: slab, at: [8.17, 4.3, 0], size: [1, 1, 0.16], outline: [[-0.35, -0.8], [0.35, -0.8], [0.35, 0.8], [-0.35, 0.8]], color: ffc060, glow: 0.7, mirror: true, copies: 2, shift: [0.86, 0, 0]}
  - {shape: slab, at: [0, 0, 0], size: [1, 1, 0.14], outline: [[-1, 0], [1, 0], [1, 2.4], [0.6, 3], [0, 3.2], [-0.6, 3], [-1, 2.4]], color: 2f7a68, pattern: paint}
  - {shape: slab, at: [0.6, 1.4, 0], size: [1, 1, 0.3], outline: [[0.14, 0], [0.07, 0.12], [-0.07, 0.12], [-0.14, 0], [-0.07, -0.12], [0.07, -0.12]], color: e0b050, pattern: metal}
  - {shape: box, at: [0, 5.88, 4.95], size: [23.3, 0.28, 10.1], color: b04838, pattern: tile}
