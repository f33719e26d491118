# Rivets and a lip for one side of a melting pot, 21 long, about the middle of its top.
format: 1
parts:
  - {shape: box, at: [0, 0, 0], size: [21.6, 0.3, 0.9], color: 6a6470, pattern: metal}
  - {shape: slab, at: [-9.6, -0.7, 0], size: [1, 1, 0.8], outline: [[0.2, 0], [0.1, 0.173], [-0.1, 0.173], [-0.2, 0], [-0.1, -0.173], [0.1, -0.173]], color: e0b050, pattern: metal, copies: 13, shift: [1.6, 0, 0]}
