# One side of the cat's pen, 15.3 by 10, along x.
format: 1
parts:
  - {shape: box, at: [0, 0.3, 0], size: [15.3, 0.6, 0.4], color: f4ead2, pattern: paint, copies: 2, shift: [0, 9.4, 0]}
  - {shape: box, at: [-7.2, 5, 0], size: [0.22, 9, 0.22], color: f4ead2, pattern: paint, copies: 17, shift: [0.9, 0, 0]}
solids:
  - {shape: box, at: [0, 5, 0], size: [15.3, 10, 0.4]}
