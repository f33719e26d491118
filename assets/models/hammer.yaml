# A claw hammer that hangs flat against a wall at -z. 8.6 long.
format: 1
parts:
  - {shape: cord, path: [[0, 3, 0], [0, 6, 0], [0, 8.5, 0]], radius: 0.36, tip: 0.8, color: d9a869, pattern: wood}
  - {shape: lathe, outline: [[0, 0], [0.44, 0.1], [0.4, 1.5], [0.44, 3], [0, 3.1]], color: c8402f, pattern: paint}
  - {shape: box, at: [0, 8, 0], size: [1.3, 1.1, 0.8], color: c4ccd6, pattern: metal}
  - {shape: lathe, at: [0.6, 8, 0], rotate: [0, 0, -90], outline: [[0.3, 0], [0.3, 0.5], [0.52, 0.7], [0.52, 1.2], [0, 1.25]], color: c4ccd6, pattern: metal}
  - {shape: slab, at: [0, 8, 0], size: [1, 1, 0.6], outline: [[-0.6, 0.55], [-1.4, 0.4], [-2, -0.1], [-2.3, -0.9], [-1.5, -0.25], [-0.6, -0.3]], color: c4ccd6, pattern: metal}
