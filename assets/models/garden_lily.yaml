# A lily pad with its flower, 6 across.
format: 1
parts:
  - {shape: lathe, outline: [[2.9, 0], [3, 0.2], [2.8, 0.1], [0, 0.08]], color: 58b050, pattern: glossy}
  - {shape: slab, at: [0, 0.15, 0], rotate: [-38, 0, 0], size: [1, 1, 0.05], outline: [[0, 0], [0.45, 0.9], [0, 1.7], [-0.45, 0.9]], color: ffc0d8, glow: 0.25, tinted: true, copies: 8, turn: [0, 45, 0]}
  - {shape: lathe, outline: [[0.4, 0.1], [0.35, 0.6], [0, 0.7]], color: ffd030, glow: 0.3}
