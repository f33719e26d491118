# A rubber duck, afloat at y = 0 and facing +z.
format: 1
parts:
  - {shape: ball, at: [0, 0.5, 0], size: [2.6, 2, 3.4], color: ffd028, pattern: glossy, glow: 0.08}
  - {shape: ball, at: [0, 1.3, -1.5], size: [0.9, 1.2, 0.9], rotate: [-30, 0, 0], color: ffd028, pattern: glossy, glow: 0.08}
  - {shape: ball, at: [1.15, 0.7, -0.2], size: [0.6, 1, 1.8], color: f0b818, pattern: glossy, mirror: true}
  - {shape: ball, at: [0, 2, 0.9], size: [1.7, 1.7, 1.7], color: ffd028, pattern: glossy, glow: 0.08}
  - {shape: ball, at: [0, 1.85, 1.8], size: [1, 0.36, 0.9], color: f06820, pattern: glossy}
  - {shape: ball, at: [0.48, 2.3, 1.5], size: [0.24, 0.3, 0.24], color: 1c1420, pattern: glossy, mirror: true}
