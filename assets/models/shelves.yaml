# A pantry rack, 3 by 5.4 by 0.6, for the distance. Scale it by about 10.
format: 1
parts:
  - {shape: box, at: [1.45, 2.7, 0], size: [0.12, 5.4, 0.6], color: 7a4e30, pattern: wood, mirror: true}
  - {shape: slab, at: [0, 1.6, 0], size: [1, 1, 0.62], outline: [[-1.5, -0.04], [1.5, -0.04], [1.5, 0.04], [-1.5, 0.04]], color: a87848, pattern: wood, copies: 5, shift: [0, 0.9, 0]}
  - {shape: lathe, at: [-1.2, 1.64, 0.1], outline: [[0.12, 0], [0.13, 0.25], [0.09, 0.32]], color: c8402f, pattern: glossy, glow: 0.15, copies: 3, shift: [0.3, 0, 0]}
  - {shape: lathe, at: [-1.2, 1.64, 0.1], outline: [[0.105, 0.31], [0.105, 0.37], [0, 0.37]], color: e0b050, pattern: metal, copies: 3, shift: [0.3, 0, 0]}
  - {shape: lathe, at: [-0.15, 1.64, 0.05], outline: [[0.19, 0], [0.19, 0.42], [0, 0.42]], color: e8a03a, pattern: paint}
  - {shape: lathe, at: [-0.15, 1.64, 0.05], outline: [[0.195, 0.12], [0.195, 0.28]], color: f4ead2}
  - {shape: slab, at: [0.35, 1.94, 0], size: [1, 1, 0.45], outline: [[-0.065, -0.3], [0.065, -0.3], [0.065, 0.3], [-0.065, 0.3]], color: 5f9a48, copies: 4, shift: [0.29, 0, 0]}
  - {shape: slab, at: [0.495, 1.89, 0], size: [1, 1, 0.42], outline: [[-0.07, -0.25], [0.07, -0.25], [0.07, 0.25], [-0.07, 0.25]], color: d8c090, copies: 3, shift: [0.29, 0, 0]}
  - {shape: lathe, at: [1.2, 2.54, 0.1], outline: [[0.12, 0], [0.13, 0.25], [0.09, 0.32]], color: 5f9a48, pattern: glossy, glow: 0.15, copies: 3, shift: [-0.3, 0, 0]}
  - {shape: lathe, at: [1.2, 2.54, 0.1], outline: [[0.105, 0.31], [0.105, 0.37], [0, 0.37]], color: e0b050, pattern: metal, copies: 3, shift: [-0.3, 0, 0]}
  - {shape: lathe, at: [0.25, 2.54, 0.1], outline: [[0.09, 0], [0.09, 0.3], [0.035, 0.42], [0.03, 0.56]], color: 36a39c, pattern: glossy, glow: 0.1, copies: 2, shift: [-0.24, 0, 0]}
  - {shape: slab, at: [-0.85, 2.79, 0], size: [1, 1, 0.5], outline: [[-0.425, -0.25], [0.425, -0.25], [0.425, 0.25], [-0.425, 0.25]], color: c79b62, pattern: cardboard}
  - {shape: slab, at: [-0.85, 2.81, 0], size: [1, 1, 0.52], outline: [[-0.18, -0.1], [0.18, -0.1], [0.18, 0.1], [-0.18, 0.1]], color: f4ead2}
  - {shape: lathe, at: [-1.2, 3.44, 0.1], outline: [[0.12, 0], [0.13, 0.25], [0.09, 0.32]], color: 8c5cb0, pattern: glossy, glow: 0.15, copies: 3, shift: [0.3, 0, 0]}
  - {shape: lathe, at: [-1.2, 3.44, 0.1], outline: [[0.105, 0.31], [0.105, 0.37], [0, 0.37]], color: e0b050, pattern: metal, copies: 3, shift: [0.3, 0, 0]}
  - {shape: lathe, at: [-0.15, 3.44, 0.05], outline: [[0.19, 0], [0.19, 0.42], [0, 0.42]], color: 3f74b8, pattern: paint}
  - {shape: lathe, at: [-0.15, 3.44, 0.05], outline: [[0.195, 0.12], [0.195, 0.28]], color: f4ead2}
  - {shape: slab, at: [0.35, 3.74, 0], size: [1, 1, 0.45], outline: [[-0.065, -0.3], [0.065, -0.3], [0.065, 0.3], [-0.065, 0.3]], color: c8402f, copies: 4, shift: [0.29, 0, 0]}
  - {shape: slab, at: [0.495, 3.69, 0], size: [1, 1, 0.42], outline: [[-0.07, -0.25], [0.07, -0.25], [0.07, 0.25], [-0.07, 0.25]], color: d8c090, copies: 3, shift: [0.29, 0, 0]}
  - {shape: lathe, at: [1.2, 4.34, 0.1], outline: [[0.12, 0], [0.13, 0.25], [0.09, 0.32]], color: c8402f, pattern: glossy, glow: 0.15, copies: 3, shift: [-0.3, 0, 0]}
  - {shape: lathe, at: [1.2, 4.34, 0.1], outline: [[0.105, 0.31], [0.105, 0.37], [0, 0.37]], color: e0b050, pattern: metal, copies: 3, shift: [-0.3, 0, 0]}
  - {shape: lathe, at: [0.25, 4.34, 0.1], outline: [[0.09, 0], [0.09, 0.3], [0.035, 0.42], [0.03, 0.56]], color: e8a03a, pattern: glossy, glow: 0.1, copies: 2, shift: [-0.24, 0, 0]}
  - {shape: slab, at: [-0.85, 4.59, 0], size: [1, 1, 0.5], outline: [[-0.425, -0.25], [0.425, -0.25], [0.425, 0.25], [-0.425, 0.25]], color: c79b62, pattern: cardboard}
  - {shape: slab, at: [-0.85, 4.61, 0], size: [1, 1, 0.52], outline: [[-0.18, -0.1], [0.18, -0.1], [0.18, 0.1], [-0.18, 0.1]], color: f4ead2}
