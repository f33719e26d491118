# A garden gnome, 24 high, who looks toward +z.
format: 1
parts:
  - {shape: lathe, outline: [[4, 0], [5, 4], [4.8, 8], [3, 12], [0, 12.5]], color: 3870d0, pattern: glossy}
  - {shape: lathe, outline: [[5.05, 4.4], [5.05, 5.6]], color: 4a3020}
  - {shape: ball, at: [0, 13.4, 0.3], size: [6.2, 6, 6.2], color: f8c8a0}
  - {shape: lathe, at: [0, 14.8, 0], rotate: [-8, 0, 0], outline: [[3.5, 0], [2.4, 3.5], [1, 7.5], [0, 9.5]], color: e03830, pattern: glossy}
  - {shape: lathe, at: [0, 6.5, 4.6], rotate: [-22, 0, 0], outline: [[0, 0], [1.8, 2.5], [2.6, 5], [2, 6.4], [0, 6.6]], color: fff8f0, pattern: fur}
  - {shape: ball, at: [0, 13.3, 3.5], size: [1.7, 1.5, 1.6], color: f09080}
  - {shape: ball, at: [1.2, 14.3, 3], size: [0.6, 0.7, 0.5], color: 202028, mirror: true}
  - {shape: cord, path: [[3.6, 10, 0], [5.6, 7.5, 1], [4.4, 6, 3.4]], radius: 1.1, color: 3870d0, pattern: glossy, mirror: true}
