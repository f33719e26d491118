# The seams and rivets of 12 units of catwalk, 7 wide.
format: 1
parts:
  - {shape: box, at: [0, 0, -6], size: [7, 0.03, 0.08], color: 20202a, copies: 3, shift: [0, 0, 4]}
  - {shape: lathe, at: [-3, 0, -5.7], outline: [[0.1, 0], [0, 0.06]], color: c8c0b0, pattern: metal, copies: 7, shift: [1, 0, 0]}
  - {shape: lathe, at: [3.1, 0, -5], outline: [[0.1, 0], [0, 0.06]], color: c8c0b0, pattern: metal, copies: 12, shift: [0, 0, 1], mirror: true}
