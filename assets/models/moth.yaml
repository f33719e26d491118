# The moth's body, about its centre and facing +z. Its wings, legs, feelers and eyes are animated.
format: 1
parts:
  - {shape: ball, at: [0, -0.08, -0.17], size: [0.4, 0.38, 0.66], color: d8c8b0, pattern: fur, glow: 0.08}
  - {shape: ball, at: [0, -0.08, -0.24], size: [0.406, 0.386, 0.1], color: 5c4a58, pattern: fur}
  - {shape: ball, at: [0, -0.08, -0.37], size: [0.334, 0.318, 0.1], color: 5c4a58, pattern: fur}
  - {shape: ball, at: [0.16, 0, 0.07], size: [0.2, 0.2, 0.22], color: fff8ea, pattern: fur, glow: 0.12, copies: 8, turn: [0, 0, 45]}
  - {shape: ball, at: [0, 0.1, 0.22], size: [0.4, 0.36, 0.34], color: d8c8b0, pattern: fur, glow: 0.08}
