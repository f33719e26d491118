# One of the Don's boys, in a flat cap, facing +z. Its radius is 1. Its legs and eyes are drawn in code.
format: 1
parts:
  - {shape: ball, at: [0, -0.15, -0.35], size: [1.7, 1.05, 2.5], color: 5a2c18, pattern: glossy}
  - {shape: ball, at: [0.36, 0.08, -0.45], rotate: [0, -7, -14], size: [1.05, 0.75, 2.4], color: 8c4a20, pattern: glossy, mirror: true}
  - {shape: ball, at: [0, 0.05, 0.75], size: [1.25, 1.05, 1], color: 4a2414, pattern: glossy}
  - {shape: lathe, at: [0, 0.42, 0.72], rotate: [8, 0, 0], outline: [[0, 0], [0.66, 0], [0.7, 0.16], [0.45, 0.34], [0, 0.38]], color: 8c8c98, pattern: cloth}
  - {shape: ball, at: [0, 0.43, 1.3], size: [0.95, 0.12, 0.7], color: 70707c, pattern: cloth}
  - {shape: cord, path: [[0.3, 0.3, 1.1], [0.55, 0.95, 1.5], [1, 1.15, 1.9], [1.4, 0.95, 2.1]], radius: 0.05, tip: 0.02, color: 2c1810, mirror: true}
