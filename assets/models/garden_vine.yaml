# A runner bean on its cane, 24 high.
format: 1
parts:
  - {shape: cord, path: [[0, 0, 0], [0, 24, 0]], radius: 0.25, color: e8d070}
  - {shape: cord, path: [[0.4, 0, 0], [0, 2, 0.4], [-0.4, 4, 0], [0, 6, -0.4], [0.4, 8, 0]], radius: 0.14, color: 4f9a38, copies: 3, shift: [0, 8, 0]}
  - {shape: slab, at: [0.3, 4, 0], rotate: [50, 0, 0], size: [1, 1, 0.06], outline: [[0, 0], [0.6, -1], [1.8, -1.1], [3.4, 0], [1.8, 1.1], [0.6, 1]], color: 62b848, glow: 0.15, copies: 10, turn: [0, 137, 0], shift: [0, 2, 0]}
  - {shape: lathe, at: [0.8, 9, 0], outline: [[0, 0], [0.35, 0.3], [0, 0.8]], color: f04828, glow: 0.3, copies: 6, turn: [0, 100, 0], shift: [0, 2.6, 0]}
