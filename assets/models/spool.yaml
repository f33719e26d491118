# A spool of thread, 2 across and 1.4 high.
format: 1
parts:
  - {shape: lathe, outline: [[1, 0], [1, 0.16], [0.8, 0.24], [0.8, 1.16], [1, 1.24], [1, 1.4], [0.2, 1.4]], color: d9a869, pattern: wood}
  - {shape: lathe, outline: [[0.8, 0.22], [0.88, 0.3], [0.88, 1.1], [0.8, 1.18]], color: c8402f, pattern: cloth, tinted: true}
  - {shape: lathe, outline: [[0.66, 1.41], [0.22, 1.41]], color: f4ead2}
  - {shape: lathe, outline: [[0.22, 1.41], [0, 1.41]], color: 2c2434}
  - {shape: cord, path: [[0.86, 0.7, 0], [1, 0.3, 0.5], [0.9, 0.04, 1.1], [0.2, 0.04, 1.6], [-0.5, 0.04, 1.5], [-0.9, 0.04, 1.9], [-0.6, 0.04, 2.5]], radius: 0.035, color: c8402f, tinted: true}
