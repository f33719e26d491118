# A lidded saucepan, 5.6 across and 4 high.
format: 1
parts:
  - {shape: lathe, outline: [[2.5, 0], [2.8, 0.4], [2.8, 3.6]], color: c87840, pattern: glossy, tinted: true}
  - {shape: lathe, outline: [[2.8, 3.5], [2.95, 3.7], [2, 4], [0, 4.1]], color: d8e0e8, pattern: metal}
  - {shape: lathe, outline: [[0.2, 4], [0.5, 4.5], [0, 4.7]], color: 2c2434}
  - {shape: box, at: [3, 3.1, 0], size: [0.7, 0.3, 1.6], color: 2c2434, mirror: true}
solids:
  - {shape: cylinder, at: [0, 2, 0], size: [5.6, 4, 5.6], material: metal}
