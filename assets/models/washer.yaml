# The door, dials and lid of a washing machine 14 across, about the middle of its top. Its front is toward +z.
format: 1
parts:
  - {shape: box, at: [0, -1.15, 7], size: [13.4, 1.7, 0.14], color: 487888, pattern: paint}
  - {shape: lathe, at: [3.2, -1.15, 7.05], rotate: [90, 0, 0], outline: [[0.55, 0], [0.55, 0.3], [0, 0.3]], color: f4ead2, pattern: glossy, copies: 2, shift: [2, 0, 0]}
  - {shape: slab, at: [3.2, -1, 7.3], size: [1, 1, 0.2], outline: [[-0.06, -0.3], [0.06, -0.3], [0.06, 0.3], [-0.06, 0.3]], color: c8402f, copies: 2, shift: [2, 0, 0]}
  - {shape: slab, at: [-4, -1.15, 7.05], size: [1, 1, 0.1], outline: [[-1.7, -0.45], [1.7, -0.45], [1.7, 0.45], [-1.7, 0.45]], color: 2c2434}
  - {shape: slab, at: [-5.1, -1.15, 7.08], size: [1, 1, 0.1], outline: [[-0.2, -0.25], [0.2, -0.25], [0.2, 0.25], [-0.2, 0.25]], color: 70f0b0, glow: 1, copies: 4, shift: [0.7, 0, 0]}
  - {shape: slab, at: [-0.7, -1.15, 7.08], size: [1, 1, 0.14], outline: [[0.2, 0], [0.141, 0.141], [0, 0.2], [-0.141, 0.141], [-0.2, 0], [-0.141, -0.141], [0, -0.2], [0.141, -0.141]], color: ff7040, glow: 1, copies: 3, shift: [0.7, 0, 0]}
  - {shape: lathe, at: [-4, -6.3, 7], rotate: [90, 0, 0], outline: [[2.65, 0], [2.6, 0.25], [2.3, 0.4], [2, 0.3], [1.9, 0.05]], color: c4ccd6, pattern: metal}
  - {shape: lathe, at: [-4, -6.3, 7], rotate: [90, 0, 0], outline: [[1.95, 0.08], [1.2, 0.25], [0, 0.3]], color: 2870a0, pattern: glossy, glow: 0.3}
  - {shape: cord, path: [[-5.3, -7, 7.2], [-4.5, -7.4, 7.25], [-3.6, -7.2, 7.28], [-3.2, -6.5, 7.25]], radius: 0.26, color: e05848, pattern: cloth}
  - {shape: slab, at: [-4.7, -5.6, 7.28], size: [1, 1, 0.06], outline: [[0.22, 0], [0.156, 0.156], [0, 0.22], [-0.156, 0.156], [-0.22, 0], [-0.156, -0.156], [0, -0.22], [0.156, -0.156]], color: d8f4ff, glow: 0.4, copies: 3, shift: [0.55, 0.15, 0]}
  - {shape: box, at: [-1.6, -6.3, 7.3], size: [0.4, 1.3, 0.3], color: 2c2434}
  - {shape: slab, at: [4, -8.8, 7], size: [1, 1, 0.08], outline: [[-2, -0.09], [2, -0.09], [2, 0.09], [-2, 0.09]], color: 50586a, copies: 5, shift: [0, 0.45, 0]}
  - {shape: slab, at: [4, -4.6, 7], size: [1, 1, 0.08], outline: [[0.9, 0], [0.811, 0.39], [0.561, 0.704], [0.2, 0.877], [-0.2, 0.877], [-0.561, 0.704], [-0.811, 0.39], [-0.9, 0], [-0.811, -0.39], [-0.561, -0.704], [-0.2, -0.877], [0.2, -0.877], [0.561, -0.704], [0.811, -0.39]], color: f0c040}
  - {shape: slab, at: [4, -4.7, 7], size: [1, 1, 0.12], outline: [[0, 1.3], [-0.7, 0.3], [-0.25, 0.3], [-0.25, -0.9], [0.25, -0.9], [0.25, 0.3], [0.7, 0.3]], color: 487888}
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.02], outline: [[-5.7, -5.5], [5.7, -5.5], [5.7, 5.5], [-5.7, 5.5]], color: 50586a}
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-5.55, -5.35], [5.55, -5.35], [5.55, 5.35], [-5.55, 5.35]], color: a8ccd0, pattern: paint}
  - {shape: slab, at: [0, 0, 5], rotate: [90, 0, 0], size: [1, 1, 0.07], outline: [[-1.5, -0.2], [1.5, -0.2], [1.5, 0.2], [-1.5, 0.2]], color: c4ccd6, pattern: metal}
