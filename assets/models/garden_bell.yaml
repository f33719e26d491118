# A brass bell on a string, 1 high, that hangs from its origin.
format: 1
parts:
  - {shape: lathe, at: [0, -1, 0], outline: [[0, 0.15], [0.55, 0], [0.38, 0.25], [0.3, 0.7], [0, 0.9]], color: ffc830, pattern: glossy, glow: 0.35}
  - {shape: ball, at: [0, -1, 0], size: [0.22, 0.22, 0.22], color: 8a5820}
  - {shape: cord, path: [[0, -0.15, 0], [0, 0, 0]], radius: 0.04, color: c83830}
