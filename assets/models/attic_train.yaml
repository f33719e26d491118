# A tin engine, 5 long, facing +z.
format: 1
parts:
  - {shape: box, at: [0, 0.8, 0], size: [1.8, 0.4, 5], color: c8402f, pattern: paint}
  - {shape: cylinder, at: [0, 1.7, 0.8], rotate: [90, 0, 0], size: [1.5, 3, 1.5], color: 2f7a68, pattern: glossy}
  - {shape: box, at: [0, 2, -1.5], size: [1.8, 2.2, 1.7], color: 2f7a68, pattern: glossy}
  - {shape: box, at: [0, 2.4, -1.5], size: [1.84, 0.7, 0.9], color: ffc060, glow: 0.4}
  - {shape: box, at: [0, 3.15, -1.5], size: [2.1, 0.2, 2.1], color: c8402f, pattern: paint}
  - {shape: lathe, at: [0, 2.3, 1.6], outline: [[0.25, 0], [0.25, 0.5], [0.5, 1], [0, 1]], color: e0b050, pattern: metal}
  - {shape: slab, at: [0.95, 0.6, -1.5], size: [1, 1, 0.2], outline: [[0.6, 0], [0.52, 0.3], [0.3, 0.52], [0, 0.6], [-0.3, 0.52], [-0.52, 0.3], [-0.6, 0], [-0.52, -0.3], [-0.3, -0.52], [0, -0.6], [0.3, -0.52], [0.52, -0.3]], rotate: [0, 90, 0], color: e8b830, pattern: paint, mirror: true, copies: 3, shift: [0, 0, 1.5]}
solids:
  - {shape: box, at: [0, 1.2, 0], size: [2, 2.4, 5], material: metal}
  - {shape: box, at: [0, 2.8, -1.5], size: [2, 0.9, 2], material: metal}
