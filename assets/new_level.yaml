format: 1
min_players: 2
environment:
  sky: 4a90e0
  clouds: 0.4
  ambient: 8ca0c8
  bounce: 8c8468
  sun_strength: 1.6
  fog: c8e0f0
  fog_distance: 220
  music: workbench
  ambience: birds
  reverb: 0.2
seats:
  - {character: any, at: [1, 0.5, 0]}
  - {character: any, at: [-1, 0.5, 0]}
  - {character: any, at: [-2, 0.5, -1.5]}
  - {character: any, at: [0, 0.5, -3]}
entities:
  - {kind: box, at: [0, -0.75, 12], size: [24, 1.5, 40]}
  - {kind: pit, at: [0, -26, 50], size: [400, 12, 400]}
