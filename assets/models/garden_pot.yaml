# A terracotta flowerpot full of earth, 4.6 across and 4.4 high.
format: 1
parts:
  - {shape: lathe, outline: [[1.75, 0], [2.1, 3.5], [2.35, 3.5], [2.35, 4.4], [2.05, 4.4], [2.05, 4.25]], color: d8703c, pattern: concrete, tinted: true}
  - {shape: lathe, outline: [[2.06, 4.25], [0, 4.38]], color: 7a5838, pattern: soil}
  - {shape: lathe, outline: [[1.9, 1.3], [1.94, 1.7]], color: f4e0c0}
solids:
  - {shape: cylinder, at: [0, 1.75, 0], size: [3.9, 3.5, 3.9], material: tile}
  - {shape: cylinder, at: [0, 3.95, 0], size: [4.7, 0.9, 4.7], material: soil}
