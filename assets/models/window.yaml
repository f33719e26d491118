# A small sunlit window, 14 by 8, facing +z.
format: 1
parts:
  - {shape: slab, at: [0, 0, 0], size: [1, 1, 0.2], outline: [[-7, -4], [7, -4], [7, 4], [-7, 4]], color: 88c4f8, glow: 0.7}
  - {shape: slab, size: [1, 1, 0.3], outline: [[0, -4], [7, -4], [7, -2.6], [5, -1.6], [3, -2.8], [0, -2], [-3, -2.9], [-5, -1.8], [-7, -2.8], [-7, -4]], color: 68a840, glow: 0.6}
  - {shape: slab, at: [-7, 0, 0.2], size: [1, 1, 0.6], outline: [[-0.3, -4.3], [0.3, -4.3], [0.3, 4.3], [-0.3, 4.3]], color: f4ead2, copies: 4, shift: [4.667, 0, 0]}
  - {shape: slab, at: [0, -4, 0.3], size: [1, 1, 1.2], outline: [[-7.7, -0.35], [7.7, -0.35], [7.7, 0.35], [-7.7, 0.35]], color: f4ead2, copies: 2, shift: [0, 8, 0]}
