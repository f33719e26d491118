format: 1
rows:
  - {tick: 0, seat: 1, hold: [brace, reel]}
  - {tick: 5, seat: 0, aim: [0, -1, 2], hold: [ability]}
  - {tick: 10, seat: 0, move: [0, 1], hold: [jump]}
  - {tick: 20, seat: 1, move: [-0.6, 0.8], hold: [untangle]}
  - {tick: 20, seat: 2, move: [0, 1]}
  - {tick: 20, seat: 3, move: [0, 1]}
