# A rail, 14 long, with a pan, a spoon, a slice and a knife, flat against a wall at z = 0.
format: 1
parts:
  - {shape: box, at: [0, 0, 0.2], size: [14, 0.35, 0.35], color: e0b050, pattern: metal}
  - {shape: box, at: [-4.5, -2.2, 0.15], size: [0.7, 4.4, 0.3], color: 2c2434}
  - {shape: cylinder, at: [-4.5, -6.4, 0.1], rotate: [90, 0, 0], size: [5, 0.4, 5], color: d08048, pattern: glossy}
  - {shape: cylinder, at: [-4.5, -6.4, 0.15], rotate: [90, 0, 0], size: [3.8, 0.4, 3.8], color: a05830, pattern: metal}
  - {shape: box, at: [-0.4, -3, 0.15], size: [0.4, 6, 0.3], color: d8a868, pattern: wood}
  - {shape: ball, at: [-0.4, -7, 0.15], size: [1.7, 2.6, 0.4], color: d8a868, pattern: wood}
  - {shape: box, at: [2.5, -2.6, 0.15], size: [0.5, 5.2, 0.3], color: c8402f, pattern: glossy}
  - {shape: box, at: [1.6, -6.6, 0.15], size: [0.4, 2.8, 0.15], color: c4ccd6, pattern: metal, copies: 4, shift: [0.6, 0, 0]}
  - {shape: box, at: [2.5, -5.3, 0.15], size: [2.2, 0.4, 0.16], color: c4ccd6, pattern: metal, copies: 2, shift: [0, -2.6, 0]}
  - {shape: box, at: [5.4, -1.6, 0.15], size: [0.7, 3.2, 0.3], color: 5a3428, pattern: wood}
  - {shape: slab, at: [5.4, -3.2, 0.15], size: [1, 1, 0.1], outline: [[-0.35, 0], [-0.35, -6], [0.7, -4.4], [1, 0]], color: d8e0e8, pattern: metal}
