# A small steamer trunk, 6 by 3.6 by 3.6, with its lock toward +z.
format: 1
parts:
  - {shape: box, at: [0, 1.8, 0], size: [6, 3.6, 3.6], color: 3f74b8, pattern: cardboard, tinted: true}
  - {shape: box, at: [1.8, 1.8, 0], size: [0.5, 3.68, 3.7], color: 6a4028, pattern: cardboard, mirror: true}
  - {shape: box, at: [0, 2.5, 0], size: [6.08, 0.25, 3.68], color: 2c2434}
  - {shape: box, at: [2.75, 3.35, -1.55], size: [0.6, 0.6, 0.6], color: e0b050, pattern: metal, mirror: true, copies: 2, shift: [0, 0, 3.1]}
  - {shape: box, at: [0, 2.3, 1.82], size: [0.7, 0.9, 0.16], color: e0b050, pattern: metal}
  - {shape: slab, at: [-0.7, 1.1, 1.8], size: [1, 1, 0.05], outline: [[0.55, 0], [0.39, 0.39], [0, 0.55], [-0.39, 0.39], [-0.55, 0], [-0.39, -0.39], [0, -0.55], [0.39, -0.39]], color: f4ead2}
  - {shape: slab, at: [0.8, 1, 1.8], size: [1, 1, 0.05], outline: [[-0.5, -0.35], [0.5, -0.35], [0.5, 0.35], [-0.5, 0.35]], rotate: [0, 0, 12], color: e8843a}
solids:
  - {shape: box, at: [0, 1.8, 0], size: [6, 3.6, 3.6], material: wood}
