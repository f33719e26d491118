# Balusters and a rail for one stair, about its lip. It rises toward -z.
format: 1
parts:
  - {shape: lathe, at: [0, 0, -1.6], outline: [[0.5, -3], [0.5, 1.2], [0.28, 1.6], [0.55, 2.8], [0.25, 6], [0.42, 6.6], [0.3, 9]], color: f4ead2, pattern: paint}
  - {shape: lathe, at: [0, 0, -4.85], outline: [[0.5, -3], [0.5, 1.2], [0.28, 1.6], [0.55, 2.8], [0.25, 7.5], [0.42, 8.1], [0.3, 10.5]], color: f4ead2, pattern: paint}
  - {shape: lathe, at: [0, 0, -8.1], outline: [[0.5, -3], [0.5, 1.2], [0.28, 1.6], [0.55, 2.8], [0.25, 9], [0.42, 9.6], [0.3, 12]], color: f4ead2, pattern: paint}
  - {shape: lathe, at: [0, 0, -11.35], outline: [[0.5, -3], [0.5, 1.2], [0.28, 1.6], [0.55, 2.8], [0.25, 10.5], [0.42, 11.1], [0.3, 13.5]], color: f4ead2, pattern: paint}
  - {shape: box, at: [0, 11.4, -6.5], rotate: [24.8, 0, 0], size: [1.3, 0.9, 14.6], color: 7a4e30, pattern: wood}
  - {shape: box, at: [0, -1.5, -6.5], size: [1, 3, 13], color: 7a4e30, pattern: wood}
