# A pencil that lies along x.
format: 1
parts:
  - {shape: cord, path: [[-1.5, 0.12, 0], [2, 0.12, 0]], radius: 0.135, color: f0c040, pattern: paint, tinted: true}
  - {shape: cord, path: [[-1.5, 0.12, 0], [-1.9, 0.12, 0]], radius: 0.135, tip: 0.35, color: f0d0a0}
  - {shape: cord, path: [[-1.9, 0.12, 0], [-2.1, 0.12, 0]], radius: 0.05, tip: 0.05, color: 2c2434}
  - {shape: cord, path: [[1.9, 0.12, 0], [2.15, 0.12, 0]], radius: 0.145, color: c4ccd6, pattern: metal}
  - {shape: lathe, at: [2.15, 0.12, 0], rotate: [0, 0, -90], outline: [[0.125, 0], [0.125, 0.25], [0, 0.25]], color: f08888}
