format: 1
parts:
  - {shape: box, at: [0, 1, 0], size: [1, 2, 4], rotate: [0, 90, 0],
     color: "010000", pattern: metal}
  - {shape: ball, at: [3, 0, 0], size: [2, 4, 2], color: "020000", glow: 1,
     mirror: true}
  - {shape: cylinder, size: [2, 1, 2], color: "030000", tinted: true,
     copies: 3, shift: [0, 2, 0]}
  - {shape: lathe, outline: [[0, 0], [2, 0], [1, 3], [0, 3]], color: "040000"}
  - {shape: slab, outline: [[0, 0], [2, 0], [2, 1]], size: [1, 1, 3],
     color: "050000", copies: 2, turn: [0, 0, 180]}
  - {shape: cord, path: [[0, 0, 0], [0, 0, 5]], radius: 0.5, tip: 2,
     color: "060000"}
  - {shape: ring, size: [6, 1, 1], radius: 0.5, color: "070000"}
