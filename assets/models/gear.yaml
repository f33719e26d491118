# A gear about y, 10 across.
format: 1
parts:
  - {shape: lathe, outline: [[3.4, -0.4], [4.5, -0.4], [4.5, 0.4], [3.4, 0.4], [3.4, -0.4]], color: d09848, pattern: metal, tinted: true}
  - {shape: slab, rotate: [90, 0, 0], size: [1, 1, 0.78], outline: [[4.4, -0.55], [5.3, -0.3], [5.3, 0.3], [4.4, 0.55]], color: d09848, pattern: metal, tinted: true, copies: 16, turn: [0, 22.5, 0]}
  - {shape: slab, rotate: [90, 0, 0], size: [1, 1, 0.5], outline: [[0, -0.45], [3.5, -0.3], [3.5, 0.3], [0, 0.45]], color: d09848, pattern: metal, tinted: true, copies: 5, turn: [0, 72, 0]}
  - {shape: cylinder, size: [1.8, 1.4, 1.8], color: 484450, pattern: metal}
