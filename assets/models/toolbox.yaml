# Fittings for a toolbox 14 by 7 by 12. Its front is toward -z.
format: 1
parts:
  - {shape: slab, at: [0, 4.4, 0], size: [1, 1, 12.06], outline: [[-7.03, -0.07], [7.03, -0.07], [7.03, 0.07], [-7.03, 0.07]], color: 2c2434}
  - {shape: box, at: [0, 4.62, 0], size: [14.14, 0.26, 12.14], color: c4ccd6, pattern: metal}
  - {shape: box, at: [0, 0.25, 0], size: [14.12, 0.5, 12.12], color: 28487c, pattern: paint}
  - {shape: box, at: [6.7, 3.5, -5.7], size: [0.75, 7.06, 0.75], color: c4ccd6, pattern: metal, mirror: true, copies: 2, shift: [0, 0, 11.4]}
  - {shape: box, at: [4.4, 4.4, -6.05], size: [1.2, 1.9, 0.2], color: c4ccd6, pattern: metal, mirror: true}
  - {shape: cord, path: [[4.05, 4.6, -6.2], [4.05, 3.1, -6.25], [4.75, 3.1, -6.25], [4.75, 4.6, -6.2]], radius: 0.08, color: e0b050, pattern: metal, mirror: true}
  - {shape: slab, at: [4.4, 4.95, -6.1], size: [1, 1, 0.2], outline: [[0.2, 0], [0.141, 0.141], [0, 0.2], [-0.141, 0.141], [-0.2, 0], [-0.141, -0.141], [0, -0.2], [0.141, -0.141]], color: e0b050, pattern: metal, mirror: true}
  - {shape: slab, at: [0, 1.1, -6], size: [1, 1, 0.06], outline: [[-5.8, -0.05], [5.8, -0.05], [5.8, 0.05], [-5.8, 0.05]], color: 1c3054, copies: 2, shift: [0, 2.3, 0]}
  - {shape: slab, at: [0, 2.25, -6], size: [1, 1, 0.1], outline: [[0.95, 0], [0.878, 0.364], [0.672, 0.672], [0.364, 0.878], [0, 0.95], [-0.364, 0.878], [-0.672, 0.672], [-0.878, 0.364], [-0.95, 0], [-0.878, -0.364], [-0.672, -0.672], [-0.364, -0.878], [0, -0.95], [0.364, -0.878], [0.672, -0.672], [0.878, -0.364]], color: f4ead2}
  - {shape: slab, at: [0, 2.25, -6], size: [1, 1, 0.13], outline: [[0.8, 0], [0.739, 0.306], [0.566, 0.566], [0.306, 0.739], [0, 0.8], [-0.306, 0.739], [-0.566, 0.566], [-0.739, 0.306], [-0.8, 0], [-0.739, -0.306], [-0.566, -0.566], [-0.306, -0.739], [0, -0.8], [0.306, -0.739], [0.566, -0.566], [0.739, -0.306]], color: c8402f}
  - {shape: slab, at: [0, 2.25, -6], size: [1, 1, 0.16], outline: [[0, 0], [-0.1, -0.65], [0.42, 0.15], [0.04, 0.15], [0.14, 0.65], [-0.42, -0.12], [-0.03, -0.12]], color: ffd850}
  - {shape: box, at: [3.2, 2.25, -6.05], size: [2.6, 0.3, 0.3], color: c4ccd6, pattern: metal, mirror: true}
  - {shape: slab, at: [0, 7, -4.6], rotate: [90, 0, 0], size: [1, 1, 0.04], outline: [[-5.8, -0.15], [5.8, -0.15], [5.8, 0.15], [-5.8, 0.15]], color: 28487c, pattern: paint, copies: 2, shift: [0, 0, 9.2]}
  - {shape: box, at: [0, 7, 0.9], size: [6.4, 0.02, 2.8], color: 1c3054, pattern: paint}
  - {shape: box, at: [2.6, 7, 0], size: [0.9, 0.06, 1.2], color: c4ccd6, pattern: metal, mirror: true}
  - {shape: cord, path: [[2.6, 6.9, 0], [2.5, 6.9, 1.5], [2, 6.9, 1.9], [0, 6.9, 1.9]], radius: 0.14, color: 2c2434, pattern: glossy, mirror: true}
