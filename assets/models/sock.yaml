# A striped sock, pegged to a line at its origin.
format: 1
parts:
  - {shape: slab, size: [1, 1, 0.2], outline: [[0.7, -3.6], [0.75, 0], [-0.75, 0], [-0.7, -2.9], [-2, -3.6], [-2.2, -4.2], [-1.7, -4.6], [-0.2, -4.2]], color: c8402f, pattern: cloth, tinted: true}
  - {shape: slab, at: [0, -0.4, 0], size: [1, 1, 0.24], outline: [[-0.77, -0.175], [0.77, -0.175], [0.77, 0.175], [-0.77, 0.175]], color: f4ead2, pattern: cloth, copies: 3, shift: [0, -0.8, 0]}
  - {shape: slab, at: [-1.75, -4.05, 0], size: [1, 1, 0.24], outline: [[0.56, 0], [0.396, 0.396], [0, 0.56], [-0.396, 0.396], [-0.56, 0], [-0.396, -0.396], [0, -0.56], [0.396, -0.396]], color: f4ead2, pattern: cloth}
  - {shape: box, at: [0, -0.1, 0], size: [0.26, 1.1, 0.36], color: e8c080, pattern: wood}
