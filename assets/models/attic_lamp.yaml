# A bedside lamp, 7.4 high, with a tinted shade. Its light is at a height of 5.2.
format: 1
parts:
  - {shape: lathe, outline: [[0.9, 0], [0.9, 0.25], [0.45, 0.5], [0.85, 1.5], [0.7, 2.4], [0.2, 3.2], [0.14, 5.6]], color: e8dcc0, pattern: glossy}
  - {shape: lathe, outline: [[0, 7.3], [1.85, 5.3], [1.9, 5.3], [1, 7.4], [0, 7.4]], color: e8843a, pattern: cloth, glow: 0.45, tinted: true}
  - {shape: ring, at: [0, 5.3, 0], size: [3.8, 1, 3.8], radius: 0.1, color: e0b050}
solids:
  - {shape: cylinder, at: [0, 1.3, 0], size: [1.6, 2.6, 1.6], material: tile}
  - {shape: cylinder, at: [0, 4, 0], size: [0.4, 2.8, 0.4], material: tile}
  - {shape: cylinder, at: [0, 6.35, 0], size: [3, 2.1, 3], material: cloth}
