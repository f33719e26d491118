# Tape and a label for the top of a carton 14 by 21.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[-1.1, -10.52], [1.1, -10.52], [1.1, 10.52], [-1.1, 10.52]], color: e6cf98, pattern: glossy}
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.05], outline: [[-0.05, -10.5], [0.05, -10.5], [0.05, 10.5], [-0.05, 10.5]], color: 6a4828}
  - {shape: slab, at: [-4.2, 0, -3], rotate: [90, 8, 0], size: [1, 1, 0.04], outline: [[-1.8, -2.5], [1.8, -2.5], [1.8, 2.5], [-1.8, 2.5]], color: f4ead2}
  - {shape: slab, at: [-4.45, 0, -4.8], rotate: [90, 8, 0], size: [1, 1, 0.06], outline: [[-1.8, -0.45], [1.8, -0.45], [1.8, 0.45], [-1.8, 0.45]], color: c8402f}
  - {shape: slab, at: [-4.3, 0, -3.6], rotate: [90, 8, 0], size: [1, 1, 0.06], outline: [[-1.3, -0.08], [1.3, -0.08], [1.3, 0.08], [-1.3, 0.08]], color: 2c2434, copies: 5, shift: [0.08, 0, 0.55]}
  - {shape: slab, at: [3.6, 0, -4], rotate: [-90, 0, 0], size: [1, 1, 0.04], outline: [[0, 1.3], [-0.7, 0.3], [-0.25, 0.3], [-0.25, -0.9], [0.25, -0.9], [0.25, 0.3], [0.7, 0.3]], color: 7a3424, copies: 2, shift: [1.7, 0, 0]}
  - {shape: lathe, at: [4, 0, 3], outline: [[1.3, 0.02], [1.1, 0.02]], color: 8a6038, copies: 2, shift: [0.7, 0.004, 0.5]}
