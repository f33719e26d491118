# A standing book, 3.4 by 5.2 by 1.5, with its spine toward -x.
format: 1
parts:
  - {shape: slab, at: [0, 2.6, -0.68], size: [1, 1, 0.14], outline: [[-1.65, -2.6], [1.65, -2.6], [1.65, 2.6], [-1.65, 2.6]], color: c8402f, pattern: cardboard, tinted: true, copies: 2, shift: [0, 0, 1.36]}
  - {shape: slab, at: [0, 2.55, 0], size: [1, 1, 1.24], outline: [[-1.5, -2.45], [1.5, -2.45], [1.5, 2.45], [-1.5, 2.45]], color: f4ead2, pattern: cardboard}
  - {shape: box, at: [-1.56, 2.6, 0], size: [0.32, 5.2, 1.5], color: c8402f, pattern: cardboard, tinted: true}
  - {shape: slab, at: [-1.58, 0.45, 0], size: [1, 1, 1.52], outline: [[-0.17, -0.055], [0.17, -0.055], [0.17, 0.055], [-0.17, 0.055]], color: e0b050, pattern: metal, glow: 0.1, copies: 2, shift: [0, 0.25, 0]}
  - {shape: slab, at: [-1.58, 4.5, 0], size: [1, 1, 1.52], outline: [[-0.17, -0.055], [0.17, -0.055], [0.17, 0.055], [-0.17, 0.055]], color: e0b050, pattern: metal, glow: 0.1, copies: 2, shift: [0, 0.25, 0]}
  - {shape: slab, at: [-1.7, 3.5, 0], size: [1, 1, 1.05], outline: [[-0.04, -0.55], [0.04, -0.55], [0.04, 0.55], [-0.04, 0.55]], color: 2c2434}
  - {shape: slab, at: [-1.72, 3.3, 0], size: [1, 1, 0.7], outline: [[-0.04, -0.05], [0.04, -0.05], [0.04, 0.05], [-0.04, 0.05]], color: e0b050, pattern: metal, glow: 0.2, copies: 3, shift: [0, 0.2, 0]}
  - {shape: slab, at: [-1.7, 1.8, 0], rotate: [0, 90, 0], size: [1, 1, 0.08], outline: [[0.36, 0], [0, 0.36], [-0.36, 0], [0, -0.36]], color: e0b050, pattern: metal}
  - {shape: slab, at: [0, 3, 0], size: [1, 1, 1.53], outline: [[1, 0], [0, 1], [-1, 0], [0, -1]], color: e0b050, pattern: metal}
solids:
  - {shape: box, at: [0, 2.6, 0], size: [3.4, 5.2, 1.5], material: cardboard}
