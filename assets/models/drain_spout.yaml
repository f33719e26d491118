# A pipe's mouth that faces +z, and the water that falls from it.
format: 1
parts:
  - {shape: lathe, outline: [[1.6, 0], [1.6, 3], [1.9, 3], [1.9, 3.6], [1.3, 3.6], [1.3, 1], [0, 1]], rotate: [90, 0, 0], color: c89878, pattern: rust}
  - {shape: cord, path: [[0, -0.8, 1.5], [0, -0.8, 3.4], [0, -0.95, 3.9], [0, -1.3, 4.35], [0, -1.9, 4.75], [0, -2.8, 5.1], [0, -4.4, 5.4], [0, -9, 5.8], [0, -22, 6.2]], radius: 0.55, tip: 0.7, color: 70e0c8, pattern: water, glow: 0.3}
