# A tin of pop, 3.2 across and 5.6 high.
format: 1
parts:
  - {shape: lathe, outline: [[0, 0], [1.3, 0], [1.6, 0.35], [1.6, 5], [1.3, 5.5], [1.35, 5.6], [1.2, 5.5], [0, 5.5]], color: c4ccd6, pattern: metal}
  - {shape: lathe, outline: [[1.615, 0.5], [1.615, 4.9]], color: d83030, pattern: glossy, tinted: true}
  - {shape: lathe, outline: [[1.63, 2.2], [1.63, 3.1]], color: f4f0e0, pattern: glossy}
  - {shape: ring, at: [0.3, 5.55, 0], size: [0.8, 1, 1], radius: 0.07, color: c4ccd6, pattern: metal}
solids:
  - {shape: cylinder, at: [0, 2.8, 0], size: [3.2, 5.6, 3.2], material: metal}
