# An oven's door, knobs and clock, 26 by 17, facing +z.
format: 1
parts:
  - {shape: box, at: [0, 6.5, 0], size: [26, 13, 0.3], color: 2c2c38, pattern: glossy}
  - {shape: box, at: [0, 6, 0.1], size: [19, 7, 0.3], color: c86828, glow: 0.5}
  - {shape: box, at: [0, 11.6, 0.2], size: [22, 0.7, 0.4], color: d8e0e8, pattern: metal}
  - {shape: cylinder, at: [5, 15.4, 0.1], rotate: [90, 0, 0], size: [2, 0.5, 2], color: 2c2434, mirror: true, copies: 3, shift: [3, 0, 0]}
  - {shape: box, at: [0, 15.4, 0], size: [5, 2, 0.3], color: 50f0a0, glow: 0.8}
