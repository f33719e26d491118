# A wipe-out over lava, with a pipe to jump.
format: 1
entities:
  - {kind: lava, at: [0, 0.25, 0], size: [20, 0.5, 20]}
  - {kind: wipeout, at: [0, 1.6, 0]}
  - {kind: cylinder, at: [7, 1.95, 0], radius: 0.2, height: 6, rotate: [0, 0, 90], material: metal, color: orange}
  - {kind: box, at: [0, 0.75, -11.5], size: [6, 1.5, 3], material: metal, color: black}
  - {kind: box, at: [0, 0.75, 11.5], size: [6, 1.5, 3], material: metal, color: black}
