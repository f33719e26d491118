# A turning cross that catches the rope, and whirls the team round.
format: 1
entities:
  - {kind: cylinder, at: [0, 0.1, 0], radius: 0.6, height: 0.2, material: metal}
  - {kind: mover, at: [0, 0.45, 0], shape: cross, size: [7, 0.4, 0.3], spin: 45, color: teal}
