# A toy block, 2 on each side.
format: 1
parts:
  - {shape: box, at: [0, 1, 0], size: [2, 2, 2], color: c8402f, pattern: paint, tinted: true}
  - {shape: slab, at: [0, 1, 1], size: [1, 1, 0.04], outline: [[-0.8, -0.8], [0.8, -0.8], [0.8, 0.8], [-0.8, 0.8]], color: f4ead2, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [0, 1, 1], size: [1, 1, 0.08], outline: [[0, -0.2], [0.3, -0.6], [0.6, -0.6], [0.12, 0.6], [-0.12, 0.6], [-0.6, -0.6], [-0.3, -0.6]], color: c8402f, tinted: true, copies: 2, turn: [0, 180, 0]}
  - {shape: slab, at: [1, 1, 0], size: [1, 1, 0.08], outline: [[0.55, 0], [0.44, 0.32], [0.17, 0.52], [-0.17, 0.52], [-0.44, 0.32], [-0.55, 0], [-0.44, -0.32], [-0.17, -0.52], [0.17, -0.52], [0.44, -0.32]], rotate: [0, 90, 0], color: c8402f, tinted: true, mirror: true}
solids:
  - {shape: box, at: [0, 1, 0], size: [2, 2, 2], material: wood}
