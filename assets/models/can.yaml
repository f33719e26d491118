# A tin of paint, 3.6 across and 4 high.
format: 1
parts:
  - {shape: lathe, outline: [[1.84, 0], [1.84, 0.2], [1.76, 0.25], [1.76, 3.75], [1.86, 3.8], [1.86, 4], [1.6, 4], [1.55, 3.9], [1.45, 4], [0, 4]], color: c4ccd6, pattern: metal}
  - {shape: lathe, outline: [[1.79, 0.4], [1.79, 3]], color: c8402f, pattern: paint, tinted: true}
  - {shape: lathe, outline: [[1.8, 1.1], [1.8, 2.3]], color: f4ead2}
  - {shape: slab, at: [0, 1.7, 1.74], size: [1, 1, 0.16], outline: [[0.48, 0], [0, 0.48], [-0.48, 0], [0, -0.48]], color: c8402f, tinted: true, copies: 4, turn: [0, 90, 0]}
  - {shape: slab, at: [0, 1.85, 1.77], size: [1, 1, 0.08], outline: [[-0.45, -0.07], [0.45, -0.07], [0.45, 0.07], [-0.45, 0.07]], color: 2c2434, copies: 1}
  - {shape: lathe, outline: [[1.8, 3.45], [1.885, 3.75], [1.885, 4.02], [1.62, 4.02]], color: c8402f, pattern: glossy, tinted: true}
  - {shape: cord, path: [[0, 3.8, 1.78], [0, 2.9, 1.78], [0, 2.6, 1.78], [0, 2.45, 1.55]], radius: 0.13, tip: 1.4, color: c8402f, pattern: glossy, tinted: true, copies: 5, turn: [0, 67, 0]}
  - {shape: cord, path: [[1, 3.8, 1.48], [1, 3.25, 1.48], [0.85, 3.1, 1.25]], radius: 0.12, tip: 1.4, color: c8402f, pattern: glossy, tinted: true, copies: 6, turn: [0, 59, 0]}
  - {shape: cord, path: [[1.75, 3.2, 0], [2, 3.1, 0.1], [1.85, 2.5, 0.8], [1.35, 2, 1.45], [0.7, 1.7, 1.85], [0, 1.6, 1.98]], radius: 0.05, color: c4ccd6, pattern: metal, mirror: true}
  - {shape: lathe, at: [0, 4, 0], outline: [[1.2, 0], [1.2, 0.01], [0, 0.01]], color: c8402f, pattern: glossy, tinted: true}
solids:
  - {shape: cylinder, at: [0, 2, 0], size: [3.6, 4, 3.6], material: metal}
