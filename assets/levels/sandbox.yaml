# An empty bench to build on.
format: 1
about: An empty bench. Press the build key, and make something.
free_play: true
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
  - {kind: box, at: [-10, -16, -6], size: [2, 29, 2], color: brown, solid: false}
  - {kind: box, at: [10, -16, -6], size: [2, 29, 2], color: brown, solid: false}
  - {kind: box, at: [-10, -16, 30], size: [2, 29, 2], color: brown, solid: false}
  - {kind: box, at: [10, -16, 30], size: [2, 29, 2], color: brown, solid: false}
  - {kind: box, at: [0, -31, 50], size: [124, 2, 184], material: concrete, solid: false}
  - {kind: box, at: [61, 15, 50], size: [2, 90, 184], material: brick}
  - {kind: box, at: [-61, 15, 50], size: [2, 90, 184], material: brick}
  - {kind: box, at: [0, 15, 141], size: [120, 90, 2], material: brick}
  - {kind: box, at: [0, 15, -41], size: [120, 90, 2], material: brick}
  - {kind: pit, at: [0, -26, 50], size: [120, 12, 180]}
  - {kind: model, name: bulb, at: [-4, 17, 2]}
  - {kind: lamp, at: [-4, 16, 2], range: 32, brightness: 1.8}
  - {kind: model, name: bulb, at: [4, 17, 24]}
  - {kind: lamp, at: [4, 16, 24], range: 32, brightness: 1.8}
  - {kind: model, name: window, at: [59.9, 18, 50], yaw: -90, scale: 1.6}
  - {kind: model, name: shelves, at: [-56, -30, 30], scale: 10, yaw: 90}
  - {kind: model, name: shelves, at: [-56, -30, 70], scale: 10, yaw: 90}
  - {kind: model, name: heater, at: [-28, -30, 84], scale: 10, yaw: 160}
  - {kind: model, name: carton, at: [30, -30, 70], yaw: 20, scale: 1.5}
  - {kind: model, name: carton, at: [30, -6, 70], yaw: -15}
  - {kind: model, name: bulb, at: [0, 15, 66], scale: 2}
  - {kind: lamp, at: [0, 14, 66], range: 60, brightness: 1.2}
