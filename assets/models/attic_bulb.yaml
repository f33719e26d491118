# The stolen porch bulb in a socket, 7 high, with a pull chain on an arm toward +x.
format: 1
parts:
  - {shape: lathe, outline: [[1.9, 0], [1.9, 0.4], [1.1, 0.7], [1.1, 1.2], [0, 1.2]], color: f4ead2, pattern: glossy}
  - {shape: lathe, outline: [[0.9, 1.2], [1, 1.4], [0.85, 1.6], [1, 1.8], [0.85, 2], [1, 2.2], [0.9, 2.4]], color: e0b050, pattern: metal}
  - {shape: lathe, outline: [[0.9, 2.4], [1.1, 3], [1.9, 4], [2.1, 5], [1.8, 6], [1, 6.8], [0, 7]], color: fff0c8, pattern: glass}
  - {shape: cord, path: [[-0.3, 2.4, 0], [-0.7, 4.6, 0], [-0.35, 5, 0], [0, 4.6, 0], [0.35, 5, 0], [0.7, 4.6, 0], [0.3, 2.4, 0]], radius: 0.07, color: ffb050, glow: 0.8}
  - {shape: cord, path: [[1, 1, 0], [2.4, 2, 0], [2.6, 6, 0], [3.4, 6.4, 0], [3.4, 3.6, 0]], radius: 0.06, color: e0b050, pattern: metal}
  - {shape: ball, at: [3.4, 3.4, 0], size: [0.45, 0.6, 0.45], color: c8402f, glow: 0.4}
solids:
  - {shape: cylinder, at: [0, 1.5, 0], size: [2.2, 3, 2.2], material: metal}
  - {shape: ball, at: [0, 4.9, 0], size: [4.2, 4.2, 4.2], material: glass}
