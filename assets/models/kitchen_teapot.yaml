# A teapot, 7 across, with its spout toward +x.
format: 1
parts:
  - {shape: lathe, outline: [[2, 0], [3.1, 0.8], [3.5, 2.4], [3, 4.2], [1.8, 5], [1.9, 5.2], [0.4, 5.7], [0.6, 6.3], [0, 6.6]], color: 3f74b8, pattern: glossy, tinted: true}
  - {shape: lathe, outline: [[3.42, 2], [3.53, 2.4], [3.41, 2.8]], color: f4ead2}
  - {shape: cord, path: [[3, 1.6, 0], [4.3, 2.4, 0], [4.7, 4, 0], [5.4, 4.9, 0]], radius: 0.7, tip: 0.5, color: 3f74b8, pattern: glossy, tinted: true}
  - {shape: cord, path: [[-2.8, 4.2, 0], [-4.5, 4.4, 0], [-5, 3, 0], [-4.4, 1.6, 0], [-3.1, 1.2, 0]], radius: 0.3, color: 3f74b8, pattern: glossy, tinted: true}
solids:
  - {shape: cylinder, at: [0, 2.6, 0], size: [6.6, 5.2, 6.6], material: tile}
  - {shape: box, at: [0, 3, 0], size: [10, 3, 0.8], material: tile}
