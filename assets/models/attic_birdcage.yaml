# A brass birdcage, 4.6 across and 7 high, with a cut thread on its perch.
format: 1
parts:
  - {shape: lathe, outline: [[2.4, 0], [2.4, 0.6], [2.2, 0.6], [0, 0.5]], color: e0b050, pattern: metal}
  - {shape: cord, path: [[2.2, 0.5, 0], [2.2, 4, 0], [1.8, 5.3, 0], [1, 6.1, 0], [0, 6.4, 0]], radius: 0.05, color: e0b050, pattern: metal, copies: 14, turn: [0, 25.7, 0]}
  - {shape: ring, at: [0, 2.2, 0], size: [4.4, 1, 4.4], radius: 0.07, color: e0b050, pattern: metal, copies: 2, shift: [0, 1.8, 0]}
  - {shape: ring, at: [0, 6.9, 0], rotate: [90, 0, 0], size: [1, 1, 1], radius: 0.08, color: e0b050, pattern: metal}
  - {shape: cord, path: [[-2.2, 2.2, 0], [2.2, 2.2, 0]], radius: 0.1, color: a07848}
  - {shape: cord, path: [[0, 2.3, 0], [0.2, 1.2, 0.3], [0, 0.6, 1.4], [0.2, 0.65, 2.4], [0.5, 0.05, 3], [-0.3, 0.05, 4]], radius: 0.04, color: ffffff}
solids:
  - {shape: cylinder, at: [0, 2.6, 0], size: [4.6, 5.2, 4.6], material: metal}
  - {shape: ball, at: [0, 4.2, 0], size: [4.4, 4.4, 4.4], material: metal}
