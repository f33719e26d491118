# A tulip, 12 high.
format: 1
parts:
  - {shape: cord, path: [[0, 0, 0], [0.3, 4, 0.1], [0.2, 7, 0], [0, 9.6, 0]], radius: 0.17, color: 5aa840}
  - {shape: slab, size: [1, 1, 0.08], outline: [[0, 0], [1.3, 2], [2.1, 5], [2.3, 7.6], [0.9, 5], [0.2, 2.4]], color: 58b058, glow: 0.1, copies: 3, turn: [0, 130, 0], shift: [0, -0.7, 0]}
  - {shape: lathe, at: [0, 9.4, 0], outline: [[0, 0], [0.8, 0.25], [1.15, 1], [1.05, 1.9], [0, 1.5]], color: e83848, pattern: glossy, glow: 0.15, tinted: true}
  - {shape: slab, at: [0, 9.9, 1.08], rotate: [-4, 0, 0], size: [1, 1, 0.1], outline: [[0, 0], [0.62, 0.6], [0.55, 1.5], [0, 2.2], [-0.55, 1.5], [-0.62, 0.6]], color: e83848, glow: 0.2, tinted: true, copies: 5, turn: [0, 72, 0]}
