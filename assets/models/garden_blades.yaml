# A clump of long grass, 8 high.
format: 1
parts:
  - {shape: slab, at: [0.4, 0, 0], size: [1, 1, 0.06], outline: [[-0.3, 0], [0.4, 0], [1, 4], [2.4, 8], [0.4, 4.4]], color: 74c048, glow: 0.12, copies: 7, turn: [0, 105, 0], shift: [0, -0.4, 0]}
  - {shape: ball, size: [4, 1.2, 4], color: 5a9c3c, pattern: grass}
