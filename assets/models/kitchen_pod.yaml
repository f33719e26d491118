# An open pea pod that lies along z, 8 long.
format: 1
parts:
  - {shape: ball, at: [0, 0.4, 0], size: [1.6, 0.9, 8], color: 3f8a30, pattern: glossy}
  - {shape: ball, at: [0, 0.7, 0], size: [1.1, 0.4, 6.8], color: b0d880}
  - {shape: cord, path: [[0, 0.4, 3.8], [0.2, 0.9, 4.5], [-0.2, 1.4, 4.6]], radius: 0.14, color: 3f8a30}
solids:
  - {shape: box, at: [0.2, 0.42, 0], size: [1.6, 0.84, 7], material: grass}
