# A painted arrow along +z. Its dark edge shows on pale ground, and its middle on dark.
format: 1
parts:
  - {shape: slab, rotate: [90, 0, 0], size: [1, 1, 0.08], outline: [[0, 1.42], [-1.2, -0.04], [-0.46, -0.04], [-0.46, -1.14], [0.46, -1.14], [0.46, -0.04], [1.2, -0.04]], color: 2c2434}
  - {shape: slab, rotate: [90, 0, 0], size: [1, 1, 0.1], outline: [[0, 1.2], [-0.9, 0.1], [-0.32, 0.1], [-0.32, -1], [0.32, -1], [0.32, 0.1], [0.9, 0.1]], color: ffd850, glow: 0.3}
