# A clay chimney pot, 6 across and 9 high.
format: 1
parts:
  - {shape: lathe, outline: [[3.1, 0], [3.1, 1], [2.8, 1.2], [2.6, 7.6], [3, 7.8], [3, 9], [2.3, 9], [2.3, 7], [0, 7]], color: d07848, pattern: concrete}
solids:
  - {shape: cylinder, at: [0, 4.5, 0], size: [5.8, 9, 5.8], material: stone}
