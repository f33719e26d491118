# The foot of the back door, with its cat flap, facing +z.
format: 1
parts:
  - {shape: box, at: [0, 24, 0], size: [16, 48, 0.3], color: a84838, pattern: paint}
  - {shape: box, at: [0, 5, 0.1], size: [9, 9, 0.3], color: f4ead2, pattern: glossy}
  - {shape: box, at: [0, 5, 0.15], size: [7, 7, 0.3], color: 5878c0, glow: 0.7}
  - {shape: box, at: [3.8, 20, 0.1], size: [5, 14, 0.3], color: 8c382c, pattern: paint, mirror: true}
  - {shape: box, at: [0, 38, 0.1], size: [12, 14, 0.3], color: 405890, glow: 0.6}
