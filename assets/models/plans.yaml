# A blueprint that lies flat, 5 by 7.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.02], outline: [[-2.5, -3.5], [2.5, -3.5], [2.5, 3.5], [-2.5, 3.5]], color: 2f5c98, pattern: cardboard}
  - {shape: slab, at: [-2, 0, 0], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[-0.013, -3.2], [0.013, -3.2], [0.013, 3.2], [-0.013, 3.2]], color: 7aa0d0, copies: 6, shift: [0.8, 0, 0]}
  - {shape: slab, at: [0, 0, -2.8], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[-2.25, -0.013], [2.25, -0.013], [2.25, 0.013], [-2.25, 0.013]], color: 7aa0d0, copies: 8, shift: [0, 0, 0.8]}
  - {shape: cord, path: [[-1.4, 0, -2], [1.4, 0, -2], [1.4, 0, 0.8], [1.9, 0, 0.8], [0, 0, 2.6], [-1.9, 0, 0.8], [-1.4, 0, 0.8], [-1.4, 0, -2]], radius: 0.04, color: f4ead2}
  - {shape: lathe, outline: [[0.6, 0.025], [0.53, 0.025]], color: f4ead2}
