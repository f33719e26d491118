# Put the rope round the skis and pull. They fall toward the players who pull.
format: 1
entities:
  - {kind: topple, at: [0, 0, 0], size: [1.6, 8, 0.3], lean: 0, pull: true}
