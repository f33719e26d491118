# A bottle, 3 across and 8 high.
format: 1
parts:
  - {shape: lathe, outline: [[1.3, 0], [1.5, 0.3], [1.5, 4.8], [0.8, 6.6], [0.8, 7.5]], color: f4f0e4, pattern: glossy, tinted: true, glow: 0.08}
  - {shape: lathe, outline: [[1.52, 1.8], [1.52, 3.8]], color: 3f74b8}
  - {shape: lathe, outline: [[1.53, 2.5], [1.53, 3.1]], color: f4ead2}
  - {shape: lathe, outline: [[0.9, 7.4], [0.9, 8], [0, 8]], color: c8402f, pattern: metal}
solids:
  - {shape: cylinder, at: [0, 2.7, 0], size: [3, 5.4, 3], material: glass}
  - {shape: cylinder, at: [0, 6.7, 0], size: [1.8, 2.6, 1.8], material: glass}
