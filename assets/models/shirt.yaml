# A shirt, pegged to a line at its origin.
format: 1
parts:
  - {shape: slab, size: [1, 1, 0.2], outline: [[0, -0.7], [-0.8, 0], [-2, 0], [-3.7, -1.6], [-2.8, -2.5], [-2, -1.9], [-2.1, -5.6], [2.1, -5.6], [2, -1.9], [2.8, -2.5], [3.7, -1.6], [2, 0], [0.8, 0]], color: 3f74b8, pattern: cloth, tinted: true}
  - {shape: slab, at: [0, -2.6, 0], size: [1, 1, 0.24], outline: [[-2.03, -0.2], [2.03, -0.2], [2.03, 0.2], [-2.03, 0.2]], color: f4ead2, pattern: cloth, copies: 3, shift: [0, -0.9, 0]}
  - {shape: box, at: [1.5, -0.1, 0], size: [0.26, 1.1, 0.36], color: e8c080, pattern: wood}
  - {shape: box, at: [-1.5, -0.1, 0], size: [0.26, 1.1, 0.36], color: e8c080, pattern: wood}
