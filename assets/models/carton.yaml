# An open carton, 15 by 16 by 15.
format: 1
parts:
  - {shape: box, at: [0, 8, 0], size: [15, 16, 15], color: c79b62, pattern: cardboard}
  - {shape: slab, at: [0, 16, 0], rotate: [90, 0, 0], size: [1, 1, 0.06], outline: [[-7.2, -7.2], [7.2, -7.2], [7.2, 7.2], [-7.2, 7.2]], color: 3a2818}
  - {shape: slab, at: [0, 16.9, 9.1], rotate: [60, 0, 0], size: [1, 1, 0.16], outline: [[-7.3, -1.9], [7.3, -1.9], [7.3, 1.9], [-7.3, 1.9]], color: d4aa70, pattern: cardboard, copies: 2, turn: [0, 180, 0]}
  - {shape: slab, at: [8.3, 17.7, 0], rotate: [25, 90, 0], size: [1, 1, 0.16], outline: [[-7.3, -1.9], [7.3, -1.9], [7.3, 1.9], [-7.3, 1.9]], color: d4aa70, pattern: cardboard, mirror: true}
  - {shape: slab, at: [0, 13, 7.5], size: [1, 1, 0.06], outline: [[-1, -3], [1, -3], [1, 3], [-1, 3]], color: e0c890, pattern: glossy, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [-4, 9, 7.5], size: [1, 1, 0.06], outline: [[-2.2, -1.5], [2.2, -1.5], [2.2, 1.5], [-2.2, 1.5]], color: f4ead2, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [-4, 9.9, 7.5], size: [1, 1, 0.1], outline: [[-2.2, -0.35], [2.2, -0.35], [2.2, 0.35], [-2.2, 0.35]], color: c8402f, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [-4.3, 8.6, 7.5], size: [1, 1, 0.1], outline: [[-1.5, -0.125], [1.5, -0.125], [1.5, 0.125], [-1.5, 0.125]], color: 2c2434, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [3.6, 11, 7.5], size: [1, 1, 0.08], outline: [[0, 1.3], [-0.7, 0.3], [-0.25, 0.3], [-0.25, -0.9], [0.25, -0.9], [0.25, 0.3], [0.7, 0.3]], color: 2c2434, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [5.4, 11, 7.5], size: [1, 1, 0.08], outline: [[0, 1.3], [-0.7, 0.3], [-0.25, 0.3], [-0.25, -0.9], [0.25, -0.9], [0.25, 0.3], [0.7, 0.3]], color: 2c2434, copies: 4, turn: [0, 90, 0]}
  - {shape: lathe, at: [-3, 15, 1], rotate: [5, 0, 14], outline: [[1, 0], [1, 8], [0.7, 8], [0.7, 7], [0, 7]], color: 3f74b8, pattern: paint}
  - {shape: cord, path: [[2, 15, -2], [4, 21, -4], [5.2, 21.6, -4.5], [6, 20.6, -5]], radius: 0.45, color: 7a4e30, pattern: wood}
