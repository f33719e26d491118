# A bounce pad of radius 1, with its face at y = 0: a rubber skin in a bolted rim.
format: 1
parts:
  - {shape: lathe, outline: [[0, -0.3], [1, -0.3], [1, 0], [0.9, 0.015], [0, 0.015]], color: 2a2830, pattern: glossy}
  - {shape: ring, size: [2, 1, 1], radius: 0.06, color: ff70a0, pattern: glossy, glow: 0.35, tinted: true}
  - {shape: ball, at: [1, 0.04, 0], size: [0.13, 0.1, 0.13], color: d0d4dc, pattern: metal, copies: 10, turn: [0, 36, 0]}
