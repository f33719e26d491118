# A spotted toadstool, 8 high.
format: 1
parts:
  - {shape: lathe, outline: [[1.3, 0], [0.9, 2], [0.8, 5.6], [3.6, 5.4]], color: f8ecd0}
  - {shape: lathe, outline: [[3.6, 5.4], [3.5, 6.1], [2.5, 7.4], [1.2, 8], [0, 8.1]], color: e03828, pattern: glossy, tinted: true}
  - {shape: lathe, at: [2.85, 6.9, 0], rotate: [0, 0, -52], outline: [[0.55, 0], [0, 0.18]], color: white, copies: 6, turn: [0, 60, 0]}
  - {shape: lathe, at: [1.4, 7.9, 0], rotate: [0, 0, -24], outline: [[0.45, 0], [0, 0.15]], color: white, copies: 3, turn: [0, 120, 0]}
