# A chessboard that lies flat, 18 across.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0], size: [1, 1, 0.03], outline: [[-9, -9], [9, -9], [9, 9], [-9, 9]], rotate: [90, 0, 0], color: 5a3428, pattern: wood}
  - {shape: slab, at: [-7.35, 0, -7.35], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-5.25, 0, -5.25], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-7.35, 0, -3.15], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-5.25, 0, -1.05], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-7.35, 0, 1.05], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-5.25, 0, 3.15], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-7.35, 0, 5.25], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
  - {shape: slab, at: [-5.25, 0, 7.35], size: [1, 1, 0.05], outline: [[-1.05, -1.05], [1.05, -1.05], [1.05, 1.05], [-1.05, 1.05]], rotate: [90, 0, 0], color: d8c098, pattern: wood, copies: 4, shift: [4.2, 0, 0]}
