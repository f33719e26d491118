# An iron ladder against a wall at z = 0, 30 high.
format: 1
parts:
  - {shape: cord, path: [[2, 0, 1], [2, 30, 1]], radius: 0.25, color: d8a030, pattern: rust, mirror: true}
  - {shape: cord, path: [[-2, 2, 1], [2, 2, 1]], radius: 0.18, color: d8a030, pattern: rust, copies: 10, shift: [0, 3, 0]}
