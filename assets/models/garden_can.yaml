# A watering can, 14 high, with its spout toward +z.
format: 1
parts:
  - {shape: lathe, outline: [[4.3, 0], [4.3, 0.5], [4.1, 0.6], [3.8, 9], [4, 9.2], [3.5, 9.6], [0, 9.4]], color: 38a090, pattern: paint, tinted: true}
  - {shape: lathe, outline: [[4.08, 3], [4.2, 3.3], [4.04, 3.6]], color: f4ead2, copies: 2, shift: [0, 2.5, 0]}
  - {shape: cord, path: [[0, 2, 3.6], [0, 10, 10]], radius: 0.9, tip: 0.6, color: 38a090, pattern: paint, tinted: true}
  - {shape: lathe, at: [0, 9.6, 9.7], rotate: [42, 0, 0], outline: [[0.5, 0], [1.7, 1.5], [0, 1.9]], color: e0b848, pattern: metal}
  - {shape: cord, path: [[0, 9, 2.5], [0, 12.5, 1], [0, 13.4, -2], [0, 11.5, -6], [0, 7, -7], [0, 2.5, -4]], radius: 0.45, color: 38a090, pattern: paint, tinted: true}
