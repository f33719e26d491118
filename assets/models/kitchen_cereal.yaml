# A box of cereal, 6.5 by 10 by 2.4, facing +z.
format: 1
parts:
  - {shape: box, at: [0, 5, 0], size: [6.5, 10, 2.4], color: c8402f, pattern: cardboard, tinted: true}
  - {shape: box, at: [0, 8.2, 0], size: [5.4, 1.8, 2.46], color: f4ead2}
  - {shape: box, at: [-1.8, 8.2, 0], size: [0.6, 1.1, 2.52], color: 2c2434, copies: 5, shift: [0.9, 0, 0]}
  - {shape: cylinder, at: [0, 4.4, 0], rotate: [90, 0, 0], size: [4.4, 2.46, 4.4], color: f0c040}
  - {shape: slab, at: [0, 3.6, 0], size: [1, 1, 2.54], outline: [[-2.6, 0], [-1.9, -1.6], [-1, -2.2], [1, -2.2], [1.9, -1.6], [2.6, 0]], color: f4f0e4}
  - {shape: ring, at: [-1.2, 4, 1.2], rotate: [90, 0, 0], size: [0.9, 0.9, 0.9], radius: 0.16, color: a86028, copies: 3, shift: [1.2, 0.15, 0]}
solids:
  - {shape: box, at: [0, 5, 0], size: [6.5, 10, 2.4], material: cardboard}
