# The drain's mouth in a brick wall, with a lip to stand on. It faces +z.
format: 1
parts:
  - {shape: box, at: [0, 2, -3], size: [11, 12, 6], color: a8a890, pattern: brick}
  - {shape: cylinder, at: [0, 3, 0.05], rotate: [90, 0, 0], size: [6, 0.1, 6], color: 10282c}
  - {shape: ring, at: [0, 3, 0.2], rotate: [90, 0, 0], size: [6.6, 1, 6.6], radius: 0.5, color: c87848, pattern: rust}
  - {shape: box, at: [0, -0.3, 1.2], size: [6, 0.6, 2.6], color: c8c0a8, pattern: stone}
  - {shape: box, at: [0, -2.1, 2.5], size: [2.6, 4.2, 0.15], color: 88d0d8, pattern: water, glow: 0.2}
  - {shape: ball, at: [0, 8, -3], size: [12, 2.4, 7], color: 62b048, pattern: grass}
