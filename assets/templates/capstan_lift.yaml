# Pull a rope round the capstan, and the lift comes down for as long as it turns.
format: 1
entities:
  - {kind: capstan, at: [0, 0, 0], turns: 3, turning: winding}
  - {kind: mover, at: [0, 4.2, 5], path: [[0, -4, 0]], period: 6, travel: one_way, while: winding}
