# A band of glazed tiles, two lanterns and some streaks of soot, for 36 units of a wall at z = 0.
format: 1
parts:
  - {shape: box, at: [-16.5, 12, 0], rotate: [0, 0, 45], size: [0.9, 0.9, 0.12], pattern: glossy, tinted: true, glow: 0.25, copies: 23, shift: [1.5, 0, 0]}
  - {shape: box, at: [0, 11, 0], size: [36, 0.25, 0.16], color: d8c0a0, pattern: stone, copies: 2, shift: [0, 2, 0]}
  - {shape: ball, at: [-7, 9.5, 0.1], size: [0.9, 1.3, 0.7], color: ffd890, glow: 1, copies: 2, shift: [16, 5, 0]}
  - {shape: ring, at: [-7, 9.5, 0.1], rotate: [90, 0, 0], size: [1.7, 1, 1], radius: 0.12, color: 282428, pattern: metal, copies: 2, shift: [16, 5, 0]}
  - {shape: slab, at: [-12, 10.8, 0.02], size: [1, 1, 0.02], outline: [[0, 0], [-1.2, 0], [-1, -2.2], [-0.5, -4.8], [0.1, -1.8], [0.7, -3], [1.1, 0]], color: 302428, copies: 3, shift: [12.5, 0, 0]}
