# A leaf that lies along z, 4 long.
format: 1
parts:
  - {shape: slab, at: [0, 0.06, 0], rotate: [90, 0, 7], size: [1, 1, 0.04], outline: [[0, -1.7], [0.8, -1.2], [1.15, -0.3], [0.9, 0.9], [0, 2.2]], color: d88428, pattern: plain, tinted: true, mirror: true}
  - {shape: cord, path: [[0, 0.2, -2.7], [0, 0.09, -1.7], [0, 0.09, 2]], radius: 0.07, tip: 0.2, color: 6a4020}
  - {shape: cord, path: [[0, 0.09, -1.3], [0.75, 0.19, -0.6]], radius: 0.025, color: 6a4020, mirror: true, copies: 3, shift: [0, 0, 0.7]}
