# A bowl of something crunchy, 4.6 across.
format: 1
parts:
  - {shape: lathe, outline: [[1.7, 0], [2.2, 0.7], [2.3, 1.8], [2.1, 1.8], [2, 1.6]], color: c8402f, pattern: glossy, tinted: true}
  - {shape: lathe, outline: [[2.25, 1.1], [2.29, 1.4]], color: f4ead2}
  - {shape: lathe, outline: [[2.05, 1.62], [0, 1.7]], color: f4ead2}
  - {shape: ring, at: [1.3, 1.72, 0], size: [0.6, 0.6, 0.6], radius: 0.12, color: d89840, copies: 5, turn: [0, 72, 0]}
solids:
  - {shape: cylinder, at: [0, 0.9, 0], size: [4.5, 1.8, 4.5], material: tile}
