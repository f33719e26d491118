# Carpet for a stair 13 deep, about the middle of its lip.
format: 1
parts:
  - {shape: slab, at: [0, 0.02, -6.4], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[-4.5, -6.5], [4.5, -6.5], [4.5, 6.5], [-4.5, 6.5]], color: 982f34, pattern: cloth}
  - {shape: slab, at: [3.9, 0.02, -6.4], rotate: [90, 0, 0], size: [1, 1, 0.05], outline: [[-0.15, -6.5], [0.15, -6.5], [0.15, 6.5], [-0.15, 6.5]], color: e0b050, pattern: cloth, mirror: true}
  - {shape: slab, at: [0, 0.02, -2.2], rotate: [90, 0, 0], size: [1, 1, 0.05], outline: [[1.5, 0], [0, 1.5], [-1.5, 0], [0, -1.5]], color: c87848, pattern: cloth, copies: 3, shift: [0, 0, -4.2]}
  - {shape: slab, at: [0, 0.02, -2.2], rotate: [90, 0, 0], size: [1, 1, 0.07], outline: [[0.8, 0], [0, 0.8], [-0.8, 0], [0, -0.8]], color: 28485c, pattern: cloth, copies: 3, shift: [0, 0, -4.2]}
  - {shape: cord, path: [[-5, 0.1, -12.8], [5, 0.1, -12.8]], radius: 0.13, color: e0b050, pattern: metal}
