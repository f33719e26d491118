# The rim of a jar 11 across and 4.9 high, the last of its jam, and a blob of cream.
format: 1
parts:
  - {shape: lathe, at: [0.6, 0.4, 0], outline: [[2.9, 0], [2.8, 0.4], [2.4, 0.68], [0, 0.7]], color: fff4e0, pattern: glossy}
  - {shape: cylinder, at: [0, 0.2, 0], size: [10.9, 0.4, 10.9], color: b01838, pattern: glossy, glow: 0.25}
  - {shape: ring, at: [0, 4.7, 0], size: [11.2, 1, 11.2], radius: 0.22, color: c8e8e4, pattern: glossy, glow: 0.2, copies: 2, shift: [0, -0.6, 0]}
  - {shape: ball, at: [3.9, 0.4, 1.6], size: [1.3, 0.8, 1], color: e03040, pattern: glossy, copies: 5, turn: [0, 72, 0]}
