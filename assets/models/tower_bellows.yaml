# A pair of bellows that hangs on a wall at z = 0, 7 high.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0.2], size: [1, 1, 0.5], outline: [[0, 0], [1.9, 2.6], [2, 4], [1, 5.2], [-1, 5.2], [-2, 4], [-1.9, 2.6]], color: 904830, pattern: cloth}
  - {shape: slab, at: [0, 0.2, 0.5], size: [1, 1, 0.15], outline: [[0, 0], [1.6, 2.5], [1.7, 3.7], [0.8, 4.7], [-0.8, 4.7], [-1.7, 3.7], [-1.6, 2.5]], color: c89050, pattern: wood}
  - {shape: box, at: [0, 5.9, 0.3], size: [0.6, 1.8, 0.3], color: c89050, pattern: wood}
  - {shape: cord, path: [[0, 0.4, 0.3], [0, -1.2, 0.3]], radius: 0.25, tip: 0.5, color: e0b050, pattern: metal}
