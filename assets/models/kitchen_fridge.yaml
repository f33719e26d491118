# The lit shelves of a fridge, 18 by 27, drawn flat on a face that looks toward +z.
format: 1
parts:
  - {shape: box, at: [0, 15.5, 0], size: [18, 27, 0.06], color: d8fff0, glow: 0.9}
  - {shape: box, at: [0, 8, 0.05], size: [18, 0.5, 0.1], color: 70a8b0, glow: 0.5, copies: 3, shift: [0, 7, 0]}
  - {shape: slab, at: [-7, 22.2, 0.05], size: [1, 1, 0.1], outline: [[0, 0], [7, 0], [7, 3.6], [0, 1]], color: f8c830, glow: 0.6}
  - {shape: ball, at: [2.4, 23.4, 0.05], size: [1.7, 2.3, 0.1], color: e0b088, glow: 0.6, copies: 3, shift: [2.1, 0, 0]}
  - {shape: box, at: [-6.5, 17.8, 0.05], size: [2.2, 5, 0.1], color: 48a060, glow: 0.6, copies: 3, shift: [2.8, 0, 0]}
  - {shape: ball, at: [5, 17, 0.05], size: [5.6, 3.6, 0.1], color: e04858, glow: 0.6}
  - {shape: ball, at: [-5, 10.4, 0.05], size: [4.4, 4.4, 0.1], color: 80c850, glow: 0.6, copies: 3, shift: [5, 0, 0]}
