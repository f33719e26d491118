# A valve wheel that faces +z, 3 across.
format: 1
parts:
  - {shape: ring, at: [0, 0, 1], rotate: [90, 0, 0], size: [3, 1, 1], radius: 0.2, color: d83828, pattern: glossy, tinted: true}
  - {shape: cord, path: [[0, 0, 1.15], [1.5, 0, 1]], radius: 0.12, color: d83828, pattern: glossy, tinted: true, copies: 5, turn: [0, 0, 72]}
  - {shape: cylinder, at: [0, 0, 0.5], rotate: [90, 0, 0], size: [0.7, 1.6, 0.7], color: d8b060, pattern: metal}
