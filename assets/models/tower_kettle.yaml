# A copper kettle, 4 across.
format: 1
parts:
  - {shape: lathe, outline: [[0, 0], [1.8, 0], [2, 0.5], [1.9, 1.6], [1.2, 2.4], [0.3, 2.6], [0.3, 2.9], [0, 3]], color: d88048, pattern: metal}
  - {shape: cord, path: [[0, 1, 1.7], [0, 1.7, 2.4], [0, 2.6, 2.7]], radius: 0.3, tip: 0.6, color: d88048, pattern: metal}
  - {shape: cord, path: [[0, 2.2, 1.3], [0, 3.7, 1], [0, 4.1, 0], [0, 3.7, -1], [0, 2.2, -1.3]], radius: 0.12, color: 282428}
solids:
  - {shape: cylinder, at: [0, 1.3, 0], size: [4, 2.6, 4], material: metal}
