# A wrench, flat in x and y. 6 long.
format: 1
parts:
  - {shape: slab, at: [0, 2.9, 0], size: [1, 1, 0.2], outline: [[-0.275, -2], [0.275, -2], [0.275, 2], [-0.275, 2]], color: c4ccd6, pattern: metal}
  - {shape: slab, at: [0, 2.9, 0], size: [1, 1, 0.23], outline: [[-0.11, -1.3], [0.11, -1.3], [0.11, 1.3], [-0.11, 1.3]], color: 7f8590, pattern: metal}
  - {shape: ring, at: [0, 0.55, 0], rotate: [90, 0, 0], size: [0.95, 1, 0.95], radius: 0.17, color: c4ccd6, pattern: metal}
  - {shape: slab, size: [1, 1, 0.26], outline: [[0.55, 5.1], [0.35, 6.2], [0.34, 5.4], [0, 5.2], [0, 4.6], [0.35, 4.6], [0.8, 5.1], [0.78, 5.75]], color: c4ccd6, pattern: metal, mirror: true}
  - {shape: slab, size: [1, 1, 0.25], outline: [[0.34, 5.3], [0.78, 5.3], [0.78, 5.75], [0.35, 6.2]], color: c4ccd6, pattern: metal, mirror: true}
