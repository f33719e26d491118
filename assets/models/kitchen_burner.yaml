# The blue pilot jets round a gas ring, 3 across.
format: 1
parts:
  - {shape: cylinder, size: [3.3, 0.06, 3.3], color: 202028, pattern: metal}
  - {shape: lathe, at: [0, 0.05, 1.4], outline: [[0.06, 0], [0.13, 0.12], [0, 0.42]], color: 4080ff, glow: 1, copies: 18, turn: [0, 20, 0]}
