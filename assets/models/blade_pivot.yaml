format: 1
parts:
  - {shape: cylinder, rotate: [90, 0, 0], size: [0.7, 0.7, 0.7], color: f0c040, pattern: metal}
