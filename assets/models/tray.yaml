# A parts tray on two pegs, about the middle of its top. 4.4 by 2.2.
format: 1
parts:
  - {shape: box, at: [0, -0.15, 0], size: [4.4, 0.3, 2.2], color: c8402f, pattern: paint, tinted: true}
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.02], outline: [[-1.95, -0.85], [1.95, -0.85], [1.95, 0.85], [-1.95, 0.85]], color: d8c8a4, pattern: cloth}
  - {shape: cord, path: [[2.4, -0.5, -0.7], [-1.6, -0.35, -0.7]], radius: 0.1, color: c4ccd6, pattern: metal, copies: 2, shift: [0, 0, 1.4]}
