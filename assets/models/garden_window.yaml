# A house window with shutters and a box of flowers, 10 by 12, facing +z.
format: 1
parts:
  - {shape: box, size: [10, 12, 0.2], color: 5888b8, pattern: glossy, glow: 0.15}
  - {shape: box, at: [-5, 0, 0.2], size: [0.6, 12.6, 0.5], color: fff8e8, copies: 3, shift: [5, 0, 0]}
  - {shape: box, at: [0, -6, 0.2], size: [10.6, 0.6, 0.5], color: fff8e8, copies: 3, shift: [0, 6, 0]}
  - {shape: box, at: [7.4, 0, 0.2], size: [4, 12.6, 0.4], color: 389888, pattern: wood, mirror: true}
  - {shape: box, at: [0, -7.4, 1], size: [11, 2, 2], color: b87848, pattern: wood}
  - {shape: ball, at: [-4, -5.9, 1.2], size: [2.2, 1.8, 1.6], color: f05878, pattern: fur, copies: 5, shift: [2, 0, 0]}
