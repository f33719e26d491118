# Buttons, nails and a screw, low enough to run over.
format: 1
parts:
  - {shape: lathe, at: [0, 0, 0], outline: [[0.5, 0], [0.5, 0.09], [0.4, 0.09], [0.36, 0.05], [0, 0.05]], color: 36a39c, pattern: glossy, tinted: true}
  - {shape: slab, at: [-0.1, 0.04, -0.1], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-0.05, -0.05], [0.05, -0.05], [0.05, 0.05], [-0.05, 0.05]], color: 2c2434, copies: 2, shift: [0.2, 0, 0]}
  - {shape: slab, at: [-0.1, 0.04, 0.1], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-0.05, -0.05], [0.05, -0.05], [0.05, 0.05], [-0.05, 0.05]], color: 2c2434, copies: 2, shift: [0.2, 0, 0]}
  - {shape: lathe, at: [1.1, 0, 1.9], outline: [[0.5, 0], [0.5, 0.09], [0.4, 0.09], [0.36, 0.05], [0, 0.05]], color: f0c040, pattern: glossy}
  - {shape: slab, at: [1, 0.04, 1.8], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-0.05, -0.05], [0.05, -0.05], [0.05, 0.05], [-0.05, 0.05]], color: 2c2434, copies: 2, shift: [0.2, 0, 0]}
  - {shape: slab, at: [1, 0.04, 2], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-0.05, -0.05], [0.05, -0.05], [0.05, 0.05], [-0.05, 0.05]], color: 2c2434, copies: 2, shift: [0.2, 0, 0]}
  - {shape: cord, path: [[-0.9, 0.1, 0.8], [-0.4, 0.05, 2.1], [-0.33, 0.04, 2.3]], radius: 0.06, tip: 0.4, color: c4ccd6, pattern: metal}
  - {shape: slab, at: [-0.9, 0.12, 0.8], rotate: [0, 21, 0], size: [1, 1, 0.05], outline: [[0.16, 0], [0.113, 0.113], [0, 0.16], [-0.113, 0.113], [-0.16, 0], [-0.113, -0.113], [0, -0.16], [0.113, -0.113]], color: c4ccd6, pattern: metal}
  - {shape: cord, path: [[0.5, 0.12, -1], [1.5, 0.06, -1]], radius: 0.09, tip: 0.3, color: e0b050, pattern: metal}
  - {shape: slab, at: [0.5, 0.16, -1], rotate: [0, 90, 0], size: [1, 1, 0.1], outline: [[0.22, 0], [0.156, 0.156], [0, 0.22], [-0.156, 0.156], [-0.22, 0], [-0.156, -0.156], [0, -0.22], [0.156, -0.156]], color: e0b050, pattern: metal}
  - {shape: slab, at: [0.8, 0.1, -1], rotate: [0, 90, 0], size: [1, 1, 0.03], outline: [[0.12, 0], [0.06, 0.104], [-0.06, 0.104], [-0.12, 0], [-0.06, -0.104], [0.06, -0.104]], color: e0b050, pattern: metal, copies: 5, shift: [0.13, -0.008, 0]}
  - {shape: slab, at: [-0.6, 0.07, -1.6], rotate: [90, 0, 0], size: [1, 1, 0.14], outline: [[0.3, 0], [0.15, 0.26], [-0.15, 0.26], [-0.3, 0], [-0.15, -0.26], [0.15, -0.26]], color: c4ccd6, pattern: metal}
  - {shape: slab, at: [-0.6, 0.08, -1.6], rotate: [90, 0, 0], size: [1, 1, 0.14], outline: [[0.14, 0], [0.099, 0.099], [0, 0.14], [-0.099, 0.099], [-0.14, 0], [-0.099, -0.099], [0, -0.14], [0.099, -0.099]], color: 2c2434}
