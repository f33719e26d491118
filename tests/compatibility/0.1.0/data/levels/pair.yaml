min_players: 1
seats: [{character: spider, at: [0, 0.5, 0]}, {character: moth, at: [1, 0.5, 0]}]
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 400]}
  - {kind: checkpoint, at: [0, 0.5, 1.5], size: [4, 2, 0.5]}
  - {kind: checkpoint, at: [0, 0.5, 3], size: [4, 2, 0.5]}
  - {kind: checkpoint, at: [0, 0.5, 4.5], size: [4, 2, 0.5]}
  - {kind: finish, at: [0, 0.5, 6], size: [4, 2, 0.5]}
