# Tape, labels and a shelf for a wall of cartons, round a gap 8 by 7.
format: 1
parts:
  - {shape: slab, at: [10, 5.5, 0], size: [1, 1, 2.04], outline: [[-6.01, -0.07], [6.01, -0.07], [6.01, 0.07], [-6.01, 0.07]], color: 3a2818, mirror: true}
  - {shape: slab, at: [4.1, 9, 0], size: [1, 1, 2.04], outline: [[-0.07, -2], [0.07, -2], [0.07, 2], [-0.07, 2]], color: 3a2818, mirror: true}
  - {shape: slab, at: [11, 2.7, 0], size: [1, 1, 2.04], outline: [[-0.07, -2.7], [0.07, -2.7], [0.07, 2.7], [-0.07, 2.7]], color: 3a2818, mirror: true}
  - {shape: slab, at: [7.6, 4.6, 0], size: [1, 1, 2.06], outline: [[-0.5, -0.85], [0.5, -0.85], [0.5, 0.85], [-0.5, 0.85]], color: e0c890, pattern: glossy, mirror: true, copies: 2, shift: [2.2, 5.5, 0]}
  - {shape: slab, at: [7, 7.4, 0], size: [1, 1, 2.06], outline: [[-1.5, -0.95], [1.5, -0.95], [1.5, 0.95], [-1.5, 0.95]], rotate: [0, 0, 4], color: f4ead2, mirror: true}
  - {shape: slab, at: [7, 7, 0], size: [1, 1, 2.1], outline: [[-1.1, -0.08], [1.1, -0.08], [1.1, 0.08], [-1.1, 0.08]], rotate: [0, 0, 4], color: 2c2434, mirror: true, copies: 2, shift: [0, 0.4, 0]}
  - {shape: slab, at: [7, 8, 0], size: [1, 1, 2.1], outline: [[-1.45, -0.2], [1.45, -0.2], [1.45, 0.2], [-1.45, 0.2]], rotate: [0, 0, 4], color: c8402f, mirror: true}
  - {shape: slab, at: [8, 1.6, 0], size: [1, 1, 2.06], outline: [[0, 1], [-0.6, 0.2], [-0.2, 0.2], [-0.2, -0.8], [0.2, -0.8], [0.2, 0.2], [0.6, 0.2]], color: 3a2818, mirror: true, copies: 2, shift: [1.4, 0, 0]}
  - {shape: box, at: [0, 7.25, 0], size: [10, 0.5, 2.2], color: 6a4028, pattern: wood}
  - {shape: box, at: [4.2, 3.5, 0], size: [0.44, 7, 2.2], color: 6a4028, pattern: wood, mirror: true}
