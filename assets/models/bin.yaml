# A ribbed bin, 1 across and 2.8 deep, about the middle of its lid.
format: 1
parts:
  - {shape: lathe, outline: [[0.42, -2.8], [0.48, -0.15], [0.53, -0.12], [0.53, -0.03], [0.45, 0], [0, 0]], color: 8890a0, pattern: metal}
  - {shape: cord, path: [[0.43, -2.6, 0], [0.475, -0.25, 0]], radius: 0.02, color: 687080, pattern: metal, copies: 16, turn: [0, 22.5, 0]}
solids:
  - {shape: cylinder, at: [0, -1.4, 0], size: [1, 2.8, 1], material: metal}
