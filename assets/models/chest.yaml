# Drawers and trim for a chest 14 by 15.5, about the middle of its top. Its front is toward +z.
format: 1
parts:
  - {shape: box, at: [0, -0.33, 0], size: [14.2, 0.68, 15.7], color: d9a869, pattern: wood}
  - {shape: box, at: [0, -3, 7.75], size: [12, 3.6, 0.24], color: 58b8ac, pattern: paint, copies: 4, shift: [0, -4.2, 0]}
  - {shape: lathe, at: [3, -3, 7.85], rotate: [90, 0, 0], outline: [[0.2, 0], [0.2, 0.3], [0.5, 0.45], [0.4, 0.7], [0, 0.75]], color: e0b050, pattern: metal, mirror: true, copies: 4, shift: [0, -4.2, 0]}
