# A tap whose flat spout runs along z, about the place on top where a moth can stand.
format: 1
parts:
  - {shape: box, at: [0, -0.25, 2.6], size: [1.3, 0.5, 7.6], color: d8e0e8, pattern: glossy}
  - {shape: lathe, at: [0, -10, 6.4], outline: [[1.5, 0], [1.4, 1.4], [0.9, 2], [0.9, 9], [1.2, 9.4], [1.2, 10.4], [0.4, 11], [0.4, 12]], color: d8e0e8, pattern: glossy}
  - {shape: box, at: [0, 2, 6.4], size: [3, 0.5, 0.5], color: d8e0e8, pattern: glossy}
  - {shape: box, at: [0, 2, 6.4], size: [0.5, 0.5, 3], color: d8e0e8, pattern: glossy}
  - {shape: ball, at: [0, 2.3, 6.4], size: [1, 0.7, 1], color: e03828, pattern: glossy}
  - {shape: box, at: [0, -0.24, 0], size: [1.34, 0.52, 1.4], color: 40e0e8, glow: 0.5}
  - {shape: ball, at: [0, -0.8, -0.9], size: [0.3, 0.5, 0.3], color: a8d8ff, glow: 0.4}
solids:
  - {shape: box, at: [0, -0.25, 2.6], size: [1.3, 0.5, 7.6], material: metal}
  - {shape: cylinder, at: [0, -4, 6.4], size: [2, 12, 2], material: metal}
