# A stack of four plates, 8 across.
format: 1
parts:
  - {shape: lathe, outline: [[2.4, 0], [4, 0.6], [3.9, 0.7], [2.4, 0.5], [0, 0.5]], color: f4f0e4, pattern: glossy, copies: 4, shift: [0, 0.6, 0]}
  - {shape: lathe, outline: [[4.02, 0.58], [3.92, 0.72], [3.4, 0.66]], color: 3f74b8, copies: 4, shift: [0, 0.6, 0]}
solids:
  - {shape: cylinder, at: [0, 1.2, 0], size: [7.8, 2.4, 7.8], material: tile}
