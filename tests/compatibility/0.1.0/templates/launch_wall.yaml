# A wall that takes a launch, with a checkpoint on top.
format: 1
entities:
  - {kind: box, at: [0, 3.5, 5], size: [10, 7, 10], material: paint, color: blue}
  - {kind: box, at: [0, 5.9, -0.05], size: [4, 1.8, 0.1], webbable: true}
  - {kind: checkpoint, at: [0, 9, 5], size: [10, 4, 6]}
