# Curtains and gilt for the front of a toy theatre, round a gap 8 by 7. It faces -z.
format: 1
parts:
  - {shape: slab, at: [4, 0, -0.55], size: [1, 1, 0.12], outline: [[2, 0], [2, 7], [0, 7], [0.2, 5], [1.1, 2.6], [0.6, 0]], color: c02838, pattern: cloth, mirror: true}
  - {shape: slab, at: [5.5, 2.6, -0.6], size: [1, 1, 0.14], outline: [[-0.55, -0.15], [0.55, -0.15], [0.55, 0.15], [-0.55, 0.15]], color: e0b050, pattern: metal, mirror: true}
  - {shape: slab, at: [-4.8, 7.5, -0.6], size: [1, 1, 0.14], outline: [[-1.2, 0.6], [-1.2, 0], [-0.7, -0.5], [0, -0.7], [0.7, -0.5], [1.2, 0], [1.2, 0.6]], color: c02838, pattern: cloth, copies: 5, shift: [2.4, 0, 0]}
  - {shape: box, at: [6.2, 4.2, -0.45], size: [0.45, 8.4, 0.4], color: e0b050, pattern: metal, mirror: true, copies: 2, shift: [4.2, 0, 0]}
  - {shape: box, at: [0, 8.3, -0.45], size: [36, 0.45, 0.4], color: e0b050, pattern: metal, copies: 2, shift: [0, 1.6, 0]}
  - {shape: slab, at: [-16, 9.1, -0.55], size: [1, 1, 0.1], outline: [[0.12, 0.12], [0, 0.5], [-0.12, 0.12], [-0.5, 0], [-0.12, -0.12], [0, -0.5], [0.12, -0.12], [0.5, 0]], color: ffe090, glow: 1, copies: 17, shift: [2, 0, 0]}
