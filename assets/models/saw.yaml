# A hand saw, flat in x and y. 12 long.
format: 1
parts:
  - {shape: slab, size: [1, 1, 0.06], outline: [[-6, 0.4], [3.5, 0], [3.5, 2.8], [-6, 1.5]], color: c4ccd6, pattern: metal}
  - {shape: slab, at: [-6, 0.42, 0], size: [1, 1, 0.06], outline: [[0, 0], [0.2, -0.35], [0.4, 0]], color: c4ccd6, pattern: metal, copies: 23, shift: [0.4, -0.017, 0]}
  - {shape: box, at: [3.6, 1.5, 0], size: [1.3, 2.5, 0.4], color: a85a30, pattern: wood}
  - {shape: cord, path: [[3.8, 2.5, 0], [5, 2.7, 0], [5.7, 2.2, 0], [5.9, 0.8, 0], [5.3, 0.2, 0], [3.8, 0.5, 0]], radius: 0.32, color: a85a30, pattern: wood}
  - {shape: slab, at: [3.5, 0.9, 0], size: [1, 1, 0.46], outline: [[0.16, 0], [0.113, 0.113], [0, 0.16], [-0.113, 0.113], [-0.16, 0], [-0.113, -0.113], [0, -0.16], [0.113, -0.113]], color: e0b050, pattern: metal, copies: 2, shift: [0, 1.1, 0]}
