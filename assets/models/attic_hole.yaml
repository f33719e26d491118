# A ragged hole 7 across, with the night behind it, facing +z.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0], size: [1, 1, 0.2], outline: [[0, -2.7], [2.6, -2.9], [3.9, -1], [3.6, 2], [1, 3], [-2.6, 2.8], [-3.9, 0.8], [-3.2, -2.2]], color: d8c8a8, pattern: concrete}
  - {shape: slab, at: [0, 0, 0], size: [1, 1, 0.26], outline: [[0, -2.3], [2.3, -2.4], [3.4, -0.8], [3.1, 1.7], [0.9, 2.5], [-2.3, 2.3], [-3.4, 0.7], [-2.8, -1.8]], color: 182458, glow: 0.6}
  - {shape: slab, at: [-2.2, 1.2, 0], size: [1, 1, 0.3], outline: [[0.07, 0.07], [0, 0.3], [-0.07, 0.07], [-0.3, 0], [-0.07, -0.07], [0, -0.3], [0.07, -0.07], [0.3, 0]], color: fff4d0, glow: 1, copies: 3, shift: [1.9, -1.3, 0]}
  - {shape: slab, at: [-1.8, -1.1, 0], size: [1, 1, 0.3], outline: [[0.05, 0.05], [0, 0.2], [-0.05, 0.05], [-0.2, 0], [-0.05, -0.05], [0, -0.2], [0.05, -0.05], [0.2, 0]], color: c8d8ff, glow: 1, copies: 3, shift: [1.8, 1.35, 0]}
  - {shape: box, at: [-2, 1.9, 0.1], rotate: [0, 0, -8], size: [3.4, 0.35, 0.2], color: a07848, pattern: wood, copies: 2, shift: [4.4, -3.4, 0]}
