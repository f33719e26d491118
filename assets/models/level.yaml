# A spirit level, 14 by 0.9 by 1.6.
format: 1
parts:
  - {shape: box, at: [0, 0.45, 0], size: [14, 0.9, 1.6], color: f0b830, pattern: paint}
  - {shape: box, at: [6.75, 0.45, 0], size: [0.56, 0.93, 1.63], color: 2c2434, mirror: true}
  - {shape: slab, at: [0, 0.45, 0], size: [1, 1, 1.62], outline: [[-1, -0.28], [1, -0.28], [1, 0.28], [-1, 0.28]], color: 2c2434}
  - {shape: slab, at: [0, 0.45, 0], size: [1, 1, 1.65], outline: [[-0.85, -0.17], [0.85, -0.17], [0.85, 0.17], [-0.85, 0.17]], color: 90f070, glow: 0.5}
  - {shape: slab, at: [0.15, 0.48, 0], size: [1, 1, 1.67], outline: [[0.12, 0], [0.085, 0.085], [0, 0.12], [-0.085, 0.085], [-0.12, 0], [-0.085, -0.085], [0, -0.12], [0.085, -0.085]], color: f0ffe0, glow: 0.6}
  - {shape: slab, at: [1.5, 0.76, 0], size: [1, 1, 1.61], outline: [[-0.025, -0.15], [0.025, -0.15], [0.025, 0.15], [-0.025, 0.15]], color: 2c2434, mirror: true, copies: 10, shift: [0.5, 0, 0]}
