# A riveted band for a flue 4 across.
format: 1
parts:
  - {shape: lathe, outline: [[2, 0], [2.2, 0.1], [2.2, 0.8], [2, 0.9]], color: e0b050, pattern: metal}
  - {shape: slab, at: [0, 0.45, 2.2], size: [1, 1, 0.16], outline: [[0.13, 0], [0.065, 0.113], [-0.065, 0.113], [-0.13, 0], [-0.065, -0.113], [0.065, -0.113]], color: 3a3840, pattern: metal, copies: 12, turn: [0, 30, 0]}
