# A raft of bubbles, 5 across.
format: 1
parts:
  - {shape: ball, size: [2.2, 1.8, 2.2], color: f0f4ff, pattern: glossy, glow: 0.2}
  - {shape: ball, at: [1.4, 0, 0], size: [1.4, 1.2, 1.4], color: e0ecff, pattern: glossy, glow: 0.2, copies: 3, turn: [0, 100, 0]}
  - {shape: ball, at: [1.6, 0, 1.6], size: [0.8, 0.8, 0.8], color: f8e8ff, pattern: glossy, glow: 0.2, copies: 3, turn: [0, 130, 0]}
