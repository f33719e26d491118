# A round table with a cloth, 30 across and 19 high, for the distance.
format: 1
parts:
  - {shape: lathe, outline: [[7, 0], [6, 1], [1.6, 2.4], [2.2, 7], [1.2, 11], [2, 17]], color: 9a6a40, pattern: wood}
  - {shape: lathe, outline: [[15.6, 14.5], [15, 18.6], [14.6, 19], [0, 19]], color: d85448, pattern: cloth}
  - {shape: lathe, outline: [[15.62, 15], [15.5, 16]], color: f4ead2}
  - {shape: box, at: [0, 11, 20], size: [11, 1, 11], color: 9a6a40, pattern: wood, copies: 2, turn: [0, 180, 0]}
  - {shape: box, at: [5, 12, 25], size: [1, 24, 1], color: 9a6a40, pattern: wood, mirror: true, copies: 2, turn: [0, 180, 0]}
  - {shape: box, at: [5, 5.5, 15], size: [1, 11, 1], color: 9a6a40, pattern: wood, mirror: true, copies: 2, turn: [0, 180, 0]}
  - {shape: box, at: [0, 21, 25], size: [10, 4, 0.6], color: 9a6a40, pattern: wood, copies: 2, turn: [0, 180, 0]}
