# A wall clock, 12 across, facing +z. It is ten past two.
format: 1
parts:
  - {shape: cylinder, rotate: [90, 0, 0], size: [12, 0.4, 12], color: c8402f, pattern: glossy}
  - {shape: cylinder, rotate: [90, 0, 0], size: [10.4, 0.5, 10.4], color: f4ead2, glow: 0.25}
  - {shape: box, at: [0, 4.4, 0.25], size: [0.3, 1, 0.1], color: 2c2434, copies: 12, turn: [0, 0, 30]}
  - {shape: box, at: [1.6, 0.92, 0.3], rotate: [0, 0, -60], size: [0.25, 4, 0.1], color: 2c2434}
  - {shape: box, at: [1.1, 0.45, 0.3], rotate: [0, 0, -68], size: [0.45, 2.6, 0.1], color: 2c2434}
