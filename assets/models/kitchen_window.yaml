# A rainy window at night, 20 by 17, about the middle of its sill, facing +z.
format: 1
parts:
  - {shape: box, at: [0, 8.5, 0], size: [20, 17, 0.1], color: 3c58a8, glow: 0.8}
  - {shape: ball, at: [-3, 13, 0.05], size: [11, 4, 0.1], color: a8c0f0, glow: 0.9}
  - {shape: ball, at: [0, 12, 0.1], size: [14, 3.4, 0.1], color: 5870b8, glow: 0.8}
  - {shape: slab, at: [0, 0, 0.1], size: [1, 1, 0.1], outline: [[0, 0], [10, 0], [10, 4], [6, 6], [3, 3], [-2, 3], [-6, 5.4], [-10, 3], [-10, 0]], color: 18244c, glow: 0.6}
  - {shape: box, at: [-8.6, 4, 0.2], rotate: [0, 0, -12], size: [0.06, 2, 0.05], color: c8dcff, glow: 0.8, copies: 9, shift: [2.1, 1.2, 0]}
  - {shape: box, at: [-7.6, 14, 0.2], rotate: [0, 0, -12], size: [0.06, 1.6, 0.05], color: c8dcff, glow: 0.8, copies: 8, shift: [2.3, -1.4, 0]}
  - {shape: box, at: [-10, 8.5, 0.2], size: [0.7, 17.6, 0.4], color: f4ead2, pattern: paint, copies: 3, shift: [10, 0, 0]}
  - {shape: box, at: [0, 0, 0.2], size: [20.6, 0.7, 0.42], color: f4ead2, pattern: paint, copies: 3, shift: [0, 8.5, 0]}
