# Nine pairs of rafters 16 apart, their studs, and the purlins, about the first apex.
format: 1
parts:
  - {shape: box, at: [19, -20, 0], rotate: [0, 0, -45], size: [54, 1.8, 1.4], color: 5a3a28, pattern: wood, mirror: true, copies: 9, shift: [0, 0, 16]}
  - {shape: box, at: [35.9, -50, 0], size: [0.5, 32, 1.4], color: 5a3a28, pattern: wood, mirror: true, copies: 9, shift: [0, 0, 16]}
  - {shape: box, at: [35.6, -37, 66], size: [1.2, 1.4, 150], color: 5a3a28, pattern: wood, mirror: true, copies: 2, shift: [-14, 14, 0]}
  - {shape: box, at: [0, -65.5, -8], size: [72, 2, 1.4], color: 8a6440, pattern: wood, copies: 18, shift: [0, 0, 8]}
