# A red cloth that frames a patch 2.4 by 1.4, pegged to a line at its origin.
format: 1
parts:
  - {shape: slab, at: [0, -0.85, 0], size: [1, 1, 0.05], outline: [[-1.75, -1.1], [1.75, -1.1], [1.75, 1.1], [-1.75, 1.1]], color: e03828, pattern: cloth, glow: 0.25}
  - {shape: slab, at: [-1.75, -1.95, 0], size: [1, 1, 0.05], outline: [[0, 0], [0.25, -0.35], [0.5, 0]], color: ffd850, glow: 0.3, copies: 7, shift: [0.5, 0, 0]}
  - {shape: box, at: [1.5, -0.1, 0], size: [0.26, 1.1, 0.36], color: e8c080, pattern: wood}
  - {shape: box, at: [-1.5, -0.1, 0], size: [0.26, 1.1, 0.36], color: e8c080, pattern: wood}
