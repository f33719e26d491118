# A jar of preserves, 2.8 across and 3.9 high.
format: 1
parts:
  - {shape: lathe, outline: [[1.2, 0], [1.4, 0.25], [1.4, 2.7]], color: e8843a, pattern: glossy, glow: 0.14, tinted: true}
  - {shape: lathe, outline: [[1.4, 2.7], [1.36, 3.1], [1.1, 3.35], [1.1, 3.45]], color: b8d8d4, pattern: glossy, glow: 0.1}
  - {shape: lathe, outline: [[1.42, 0.9], [1.42, 2.1]], color: f4ead2}
  - {shape: lathe, outline: [[1.425, 1.02], [1.425, 1.1]], color: 2c2434, copies: 2, shift: [0, 0.88, 0]}
  - {shape: slab, at: [0, 1.5, 1.37], size: [1, 1, 0.13], outline: [[0.3, 0], [0.212, 0.212], [0, 0.3], [-0.212, 0.212], [-0.3, 0], [-0.212, -0.212], [0, -0.3], [0.212, -0.212]], color: e8843a, tinted: true, copies: 5, turn: [0, 72, 0]}
  - {shape: lathe, outline: [[1.42, 3.15], [1.2, 3.5], [1.22, 3.82], [1.1, 3.9], [0, 3.9]], color: d85448, pattern: cloth}
  - {shape: lathe, outline: [[1.22, 3.44], [1.27, 3.52], [1.22, 3.6]], color: f4ead2}
solids:
  - {shape: cylinder, at: [0, 1.7, 0], size: [2.8, 3.4, 2.8], material: glass}
  - {shape: cylinder, at: [0, 3.65, 0], size: [2.4, 0.5, 2.4], material: cloth}
