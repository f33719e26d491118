# A weather vane, 8 high.
format: 1
parts:
  - {shape: cord, path: [[0, 0, 0], [0, 7, 0]], radius: 0.12, color: 383840, pattern: metal}
  - {shape: ball, at: [0, 4.5, 0], size: [0.8, 0.8, 0.8], color: e0b050, pattern: metal}
  - {shape: cord, path: [[-2.4, 6.5, 0], [2.4, 6.5, 0]], radius: 0.09, color: e0b050, pattern: metal, glow: 0.3}
  - {shape: slab, at: [2.2, 6.5, 0], size: [1, 1, 0.1], outline: [[0, -0.6], [1.2, 0], [0, 0.6]], color: e0b050, pattern: metal, glow: 0.3}
  - {shape: slab, at: [-2.8, 6.5, 0], size: [1, 1, 0.1], outline: [[1.4, 0], [0, 1], [-0.4, 1], [0.2, 0], [-0.4, -1], [0, -1]], color: e0b050, pattern: metal, glow: 0.3}
