# A toy drum, 9.2 across and 1.1 high.
format: 1
parts:
  - {shape: lathe, outline: [[4.55, 0], [4.55, 1.05]], color: c8402f, pattern: paint}
  - {shape: lathe, outline: [[4.55, 1.05], [4.4, 1.1], [0, 1.1]], color: e8dcc0, pattern: cloth}
  - {shape: ring, at: [0, 0.1, 0], size: [9.1, 1, 9.1], radius: 0.1, color: 3f74b8, pattern: paint, copies: 2, shift: [0, 0.9, 0]}
  - {shape: slab, at: [0, 0.55, 4.55], size: [1, 1, 0.08], outline: [[-0.5, -0.35], [0.5, -0.35], [0, 0.35]], color: e8b830, copies: 20, turn: [0, 18, 0]}
solids:
  - {shape: cylinder, at: [0, 0.55, 0], size: [9.2, 1.1, 9.2], material: cloth}
