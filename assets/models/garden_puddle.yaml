# A puddle with the sky in it, about 4 across.
format: 1
parts:
  - {shape: cylinder, at: [0, 0.008, 0], size: [3, 0.03, 2.4], color: 90c8e8, pattern: water, glow: 0.1}
  - {shape: cylinder, at: [1.2, 0.004, 0.8], size: [2.2, 0.03, 1.9], color: 90c8e8, pattern: water, glow: 0.1}
  - {shape: slab, at: [-1.9, 0.03, 1.4], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[0, 0], [0.3, 0.25], [0.25, 0.6], [0, 0.7], [-0.25, 0.6], [-0.3, 0.25]], color: ffa8c8, copies: 4, turn: [0, 80, 0], shift: [0.2, 0, 0]}
