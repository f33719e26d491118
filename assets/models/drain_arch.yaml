# A rib of the sewer's vault, 34 across, in the x-y plane about the origin.
format: 1
parts:
  - {shape: box, at: [0, 17.6, 0], size: [2.2, 2, 2.2], color: a8a488, pattern: stone, copies: 48, turn: [0, 0, 7.5]}
  - {shape: cord, path: [[3, 16.6, -1], [3.1, 14.5, -1.1], [2.9, 12.6, -1]], radius: 0.22, tip: 0.2, color: 4f8a3a, pattern: grass}
  - {shape: cord, path: [[-7, 15.2, -1], [-7.1, 13, -1.1], [-6.8, 10, -1]], radius: 0.26, tip: 0.2, color: 4f8a3a, pattern: grass}
