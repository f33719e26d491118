# A drawer over two cupboard doors, 15 by 18, on a face that looks toward +z.
format: 1
parts:
  - {shape: box, at: [3.7, 7, 0], size: [7, 13, 0.3], color: 5fa8a0, pattern: paint, tinted: true, mirror: true}
  - {shape: box, at: [3.7, 7, 0.05], size: [4.6, 10.4, 0.3], color: d8e4d0, pattern: paint, mirror: true}
  - {shape: box, at: [0, 15.9, 0], size: [14.4, 3.6, 0.3], color: 5fa8a0, pattern: paint, tinted: true}
  - {shape: ball, at: [0.8, 10, 0.25], size: [0.8, 0.8, 0.5], color: e0b050, pattern: glossy, mirror: true}
  - {shape: box, at: [0, 15.9, 0.2], size: [4, 0.6, 0.3], color: e0b050, pattern: glossy}
