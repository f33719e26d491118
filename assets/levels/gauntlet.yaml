# Blade runs and wipe-outs over a furnace, against the clock. Each run is a straight, flat lane along
# +z, and one sprint from its chequered line passes it, if it sets off at the right moment.
format: 1
name: The Gauntlet
about: Two to four of any kind, in one chain, against the clock. Count down, and run together.
next: tower
min_players: 2
gold: 65
silver: 95
bronze: 160
environment:
  ambient: 5c6488
  bounce: b85428
  sun: ffe0b8
  sun_strength: 0.9
  fog: 40160e
  fog_distance: 85
  contrast: 1.08
  motes: ff7830
  music: gauntlet
  ambience: fire
  reverb: 1.5
tuning:
  downdraft: 8                          # The furnace draws air down, so a moth can only jump and glide.
seats:
  - {character: any, at: [-1.5, 0.5, 0]}
  - {character: any, at: [-0.5, 0.5, 0]}
  - {character: any, at: [0.5, 0.5, 0]}
  - {character: any, at: [1.5, 0.5, 0]}

props:
  gantry:                               # What a blade hangs from. `at` is on the floor.
    - {kind: box, at: [0, 7.3, 0], size: [15, 0.7, 0.7], material: rust, color: e05038, solid: false}
    - {kind: box, at: [-7.2, 0.5, 0], size: [0.6, 13, 0.6], material: metal, color: black, solid: false}
    - {kind: box, at: [7.2, 0.5, 0], size: [0.6, 13, 0.6], material: metal, color: black, solid: false}
    - {kind: box, at: [-6.2, 6.2, 0], size: [2.8, 0.3, 0.3], rotate: [0, 0, 45], material: metal, color: black, solid: false}
    - {kind: box, at: [6.2, 6.2, 0], size: [2.8, 0.3, 0.3], rotate: [0, 0, -45], material: metal, color: black, solid: false}
    - {kind: box, at: [0, 0, 0], size: [6, 0.04, 0.5], material: paint, color: red, solid: false}
  guard:                                # Half of a greased screen round a blade.
    - {kind: box, at: [0, 2.9, 0], size: [5, 7.8, 1.1], visible: false, slick: true}
    - {kind: box, at: [0, 2.9, 0.5], size: [5, 7.8, 0.1], material: glass, solid: false}
    - {kind: box, at: [0, 2.9, -0.5], size: [5, 7.8, 0.1], material: glass, solid: false}
    - {kind: box, at: [-2.4, 2.9, -0.5], size: [0.2, 7.8, 0.16], material: rust, color: ffd040, solid: false}
    - {kind: box, at: [-2.4, 2.9, 0.5], size: [0.2, 7.8, 0.16], material: rust, color: ffd040, solid: false}
  guards:                               # They leave no way past but through the blade's path.
    - {kind: box, at: [0, -3, 0], size: [14, 4, 1.1], visible: false, slick: true}
    - {kind: box, at: [0, -3, 0], size: [14, 4, 1], material: rust, color: 504858, solid: false}
    - {prop: guard, at: [4.5, 0, 0]}
    - {prop: guard, at: [-4.5, 0, 0], yaw: 180}
  check:
    - {kind: box, at: [-0.25, 0, 0.25], size: [0.5, 0.04, 0.5], material: paint, color: white, solid: false}
    - {kind: box, at: [0.25, 0, -0.25], size: [0.5, 0.04, 0.5], material: paint, color: white, solid: false}
    - {kind: box, at: [0, 0, 0], size: [1, 0.02, 1], material: paint, color: black, solid: false}
  line:
    - {prop: check, at: [-2.5, 0, 0]}
    - {prop: check, at: [-1.5, 0, 0]}
    - {prop: check, at: [-0.5, 0, 0]}
    - {prop: check, at: [0.5, 0, 0]}
    - {prop: check, at: [1.5, 0, 0]}
    - {prop: check, at: [2.5, 0, 0]}
  trestle:
    - {kind: model, name: deck_plate, at: [0, 0, 0]}
    - {kind: box, at: [0, -1.3, 0], size: [7.6, 0.6, 0.8], material: metal, color: black, solid: false}
    - {kind: cylinder, at: [-2.6, -4, 0], radius: 0.5, height: 6, material: metal, color: black, solid: false}
    - {kind: cylinder, at: [2.6, -4, 0], radius: 0.5, height: 6, material: metal, color: black, solid: false}
  boiler:
    - {kind: cylinder, at: [0, 1, 0], radius: 4, height: 12, material: rust, solid: false}
    - {kind: sphere, at: [0, 7, 0], radius: 4, material: rust, solid: false}
    - {kind: cylinder, at: [0, 6.6, 0], radius: 4.2, height: 0.6, material: metal, color: black, solid: false}
    - {kind: cylinder, at: [0, -1, 0], radius: 4.2, height: 0.6, material: metal, color: black, solid: false}
    - {kind: cylinder, at: [0, 20, 0], radius: 0.9, height: 20, material: metal, color: d08850, solid: false}
    - {kind: cylinder, at: [0, 3, -3.9], radius: 1.4, height: 0.6, rotate: [90, 0, 0], material: metal, color: black, solid: false}
    - {kind: cylinder, at: [0, 3, -4], radius: 1.1, height: 0.6, rotate: [90, 0, 0], material: glow, color: orange, solid: false}
    - {kind: model, name: gauge, at: [0, 7.6, -4.2], yaw: 180}
    - {kind: model, name: valve, at: [-3, 4.5, -2.6], yaw: -130, color: red}
    - {kind: model, name: coal, at: [0, -5, -6], scale: 1.1}
  bay:                                  # Forty-eight units of the building.
    - {kind: box, at: [0, 21, 0], size: [44, 1.6, 1.2], material: rust, color: 687088, solid: false}
    - {kind: box, at: [21.4, 8, 0], size: [1.6, 28, 2], material: rust, color: 687088, solid: false}
    - {kind: box, at: [-21.4, 8, 0], size: [1.6, 28, 2], material: rust, color: 687088, solid: false}
    - {kind: cylinder, at: [20.6, 15, 0], radius: 0.9, height: 48, rotate: [90, 0, 0], material: metal, color: d08850, solid: false}
    - {kind: cylinder, at: [-20.6, 13, 0], radius: 0.9, height: 48, rotate: [90, 0, 0], material: metal, color: d08850, solid: false}
    - {kind: model, name: gear, at: [-19, 5, 14], rotate: [0, 0, 90], yaw: 25, scale: 1.2, motion: spin}
    - {kind: model, name: gear, at: [19, 6, -10], rotate: [0, 0, 90], yaw: -25, color: a0a8b8, motion: spin}
    - {kind: model, name: chain, at: [-10, 20.5, 0], motion: sway}
    - {kind: model, name: chain, at: [11.5, 24, 0], yaw: 60, motion: sway}
    - {kind: model, name: window, at: [21.9, 19, 18], yaw: -90}
    - {kind: lamp, at: [21, 21, 18], beam: [-26, -22, 4], width: 7, color: 90b0ff, range: 24, brightness: 0.7}
  bulb:
    - {kind: cylinder, at: [0, 10.6, 0], radius: 0.06, height: 20, material: paint, color: black, solid: false}
    - {kind: cylinder, at: [0, 0.6, 0], radius: 1.2, height: 0.3, material: metal, color: green, solid: false}
    - {kind: sphere, at: [0, 0, 0], radius: 0.6, material: glow, solid: false}
    - {kind: lamp, at: [0, -1, 0], range: 20}

entities:
  # The boiler house
  - {kind: box, at: [23, 11, 91], size: [2, 38, 226], material: brick, color: 70788c}
  - {kind: box, at: [-23, 11, 91], size: [2, 38, 226], material: brick, color: 70788c}
  - {kind: box, at: [0, 6, -21], size: [50, 48, 2], material: brick, color: 70788c}
  - {kind: box, at: [0, 6, 203], size: [50, 48, 2], material: brick, color: 70788c}
  - {kind: box, at: [0, 29, 91], size: [50, 2, 226], material: concrete}
  - {kind: lava, at: [0, -5.5, 1], size: [46, 1, 45]}
  - {kind: lava, at: [0, -5.5, 46], size: [46, 1, 45]}
  - {kind: lava, at: [0, -5.5, 91], size: [46, 1, 45]}
  - {kind: lava, at: [0, -5.5, 136], size: [46, 1, 45]}
  - {kind: lava, at: [0, -5.5, 181], size: [46, 1, 45]}
  - {kind: pit, at: [0, -12, 90], size: [140, 10, 320]}
  - {prop: boiler, at: [17, 0, 14], yaw: 50, color: 58c0b0}
  - {prop: boiler, at: [-17, 0, 38], yaw: -50, color: e0b878}
  - {prop: boiler, at: [17, 0, 62], yaw: 50, color: 78a0e0}
  - {prop: boiler, at: [-17, 0, 86], yaw: -50, color: 58c0b0}
  - {prop: boiler, at: [17, 0, 110], yaw: 50, color: e0b878}
  - {prop: boiler, at: [-17, 0, 134], yaw: -50, color: 78a0e0}
  - {prop: boiler, at: [17, 0, 158], yaw: 50, color: 58c0b0}
  - {prop: boiler, at: [-17, 0, 182], yaw: -50, color: e0b878}
  - {prop: bay, at: [0, 0, 12]}
  - {prop: bay, at: [0, 0, 60]}
  - {prop: bay, at: [0, 0, 108]}
  - {prop: bay, at: [0, 0, 156]}
  - {kind: cylinder, at: [-8, -2.5, 7], radius: 2.8, height: 6, material: brick, color: 70788c}
  - {kind: model, name: stoker, at: [-8, 0.5, 7], yaw: 130, motion: watch}
  - {kind: model, name: furnace, at: [0, -4, 201], yaw: 180, scale: 2}
  - {kind: lamp, at: [0, 4, 190], color: orange, range: 34, brightness: 1.6}

  # The first run: three blades
  - {kind: box, at: [0, -0.5, 14], size: [7, 1, 40], material: metal, color: 70788c}
  - {kind: box, at: [-3.65, -0.35, 14], size: [0.3, 1.3, 40], material: rust, color: ffd040}
  - {kind: box, at: [3.65, -0.35, 14], size: [0.3, 1.3, 40], material: rust, color: ffd040}
  - {prop: trestle, at: [0, 0, 0]}
  - {prop: trestle, at: [0, 0, 12]}
  - {prop: trestle, at: [0, 0, 20]}
  - {prop: trestle, at: [0, 0, 27.9]}
  - {kind: box, at: [0, 0, -6.15], size: [7.6, 2, 0.3], material: rust, color: ffd040}
  - {kind: trigger, at: [0, 2, 0], size: [8, 4, 6], say: rules}
  - {kind: checkpoint, id: run1, at: [0, 2, 6], size: [8, 4, 5], stroll: true}
  - {prop: line, at: [0, 0, 9.5]}
  - {prop: bulb, at: [0, 12, 10]}
  # dragline-server generate --blades 3 --ways 1 --seed 27, moved to z = 9
  - {kind: blade, id: run1_1, at: [-1.5, 6.8, 13], amplitude: 45, period: 4, phase: 283.5}
  - {prop: gantry, at: [0, 0, 13]}
  - {prop: guards, at: [0, 0, 13]}
  - {kind: blade, id: run1_2, at: [1.5, 6.8, 16], amplitude: 24, period: 2, phase: 141}
  - {prop: gantry, at: [0, 0, 16]}
  - {kind: blade, id: run1_3, at: [-1.5, 6.8, 19], amplitude: 24, period: 4, phase: 40.5}
  - {prop: gantry, at: [0, 0, 19]}

  # The first wipe-out
  - {kind: checkpoint, id: ride1, at: [0, 2, 29.5], size: [8, 4, 5]}
  - {kind: wipeout, id: board1, at: [0, -0.1, 43.7], period: 18, direction: clockwise, size: [4.5, 0.5, 5.5]}
  - {prop: bulb, at: [0, 13, 43.7]}

  # The second run: five blades
  - {kind: box, at: [0, -0.5, 76.7], size: [7, 1, 46.6], material: metal, color: 70788c}
  - {kind: box, at: [-3.65, -0.35, 76.7], size: [0.3, 1.3, 46.6], material: rust, color: ffd040}
  - {kind: box, at: [3.65, -0.35, 76.7], size: [0.3, 1.3, 46.6], material: rust, color: ffd040}
  - {prop: trestle, at: [0, 0, 59.5]}
  - {prop: trestle, at: [0, 0, 68]}
  - {prop: trestle, at: [0, 0, 80]}
  - {prop: trestle, at: [0, 0, 92]}
  - {kind: checkpoint, id: run2, at: [0, 2, 63], size: [8, 4, 5]}
  - {prop: line, at: [0, 0, 66.5]}
  - {prop: bulb, at: [0, 12, 67]}
  # dragline-server generate --blades 5 --ways 1 --seed 86, moved to z = 66
  - {kind: blade, id: run2_1, at: [1.5, 6.8, 70], amplitude: 35, period: 2.4, phase: 217.5}
  - {prop: gantry, at: [0, 0, 70]}
  - {kind: blade, id: run2_2, at: [-1.5, 6.8, 73], amplitude: 24, period: 2.4, phase: 22.5}
  - {prop: gantry, at: [0, 0, 73]}
  - {kind: blade, id: run2_3, at: [-1.5, 6.8, 76], amplitude: 35, period: 2.4, phase: 270}
  - {prop: gantry, at: [0, 0, 76]}
  - {kind: blade, id: run2_4, at: [0, 6.8, 79], amplitude: 60, period: 2.4, phase: 205}
  - {prop: gantry, at: [0, 0, 79]}
  - {prop: guards, at: [0, 0, 79]}
  - {kind: blade, id: run2_5, at: [1.5, 6.8, 82], amplitude: 45, period: 2.4, phase: 340}
  - {prop: gantry, at: [0, 0, 82]}

  # The second wipe-out, quicker and the other way round
  - {kind: checkpoint, id: ride2, at: [0, 2, 95.5], size: [8, 4, 5]}
  - {kind: wipeout, id: board2, at: [0, -0.1, 109.7], period: 15, direction: counterclockwise, size: [4.5, 0.5, 5.5]}
  - {prop: bulb, at: [0, 13, 109.7]}

  # The last run: eight blades
  - {kind: box, at: [0, -0.5, 147.7], size: [7, 1, 56.6], material: metal, color: 70788c}
  - {kind: box, at: [-3.65, -0.35, 147.7], size: [0.3, 1.3, 56.6], material: rust, color: ffd040}
  - {kind: box, at: [3.65, -0.35, 147.7], size: [0.3, 1.3, 56.6], material: rust, color: ffd040}
  - {prop: trestle, at: [0, 0, 125.5]}
  - {prop: trestle, at: [0, 0, 134]}
  - {prop: trestle, at: [0, 0, 146]}
  - {prop: trestle, at: [0, 0, 158]}
  - {prop: trestle, at: [0, 0, 170]}
  - {kind: checkpoint, id: run3, at: [0, 2, 129], size: [8, 4, 5]}
  - {prop: line, at: [0, 0, 132.5]}
  - {prop: bulb, at: [0, 12, 133]}
  # dragline-server generate --blades 8 --ways 1 --seed 90, moved to z = 132
  - {kind: blade, id: run3_1, at: [1.5, 6.8, 136], amplitude: 35, period: 4, phase: 264}
  - {prop: gantry, at: [0, 0, 136]}
  - {kind: blade, id: run3_2, at: [-1.5, 6.8, 139], amplitude: 45, period: 4, phase: 105}
  - {prop: gantry, at: [0, 0, 139]}
  - {kind: blade, id: run3_3, at: [-1.5, 6.8, 142], amplitude: 45, period: 2, phase: 264}
  - {prop: gantry, at: [0, 0, 142]}
  - {kind: blade, id: run3_4, at: [0, 6.8, 145], amplitude: 45, period: 4, phase: 169.5}
  - {prop: gantry, at: [0, 0, 145]}
  - {prop: guards, at: [0, 0, 145]}
  - {kind: blade, id: run3_5, at: [1.5, 6.8, 148], amplitude: 45, period: 2, phase: 261}
  - {prop: gantry, at: [0, 0, 148]}
  - {kind: blade, id: run3_6, at: [1.5, 6.8, 151], amplitude: 45, period: 4, phase: 12}
  - {prop: gantry, at: [0, 0, 151]}
  - {kind: blade, id: run3_7, at: [0, 6.8, 154], amplitude: 45, period: 2, phase: 207}
  - {prop: gantry, at: [0, 0, 154]}
  - {kind: blade, id: run3_8, at: [0, 6.8, 157], amplitude: 60, period: 4, phase: 190.5}
  - {prop: gantry, at: [0, 0, 157]}
  - {kind: box, at: [0, 0, 176.15], size: [7.6, 2, 0.3], material: rust, color: ffd040}
  - {prop: line, at: [0, 0, 168]}
  - {prop: bulb, at: [0, 12, 168]}
  - {kind: finish, at: [0, 2, 168], size: [7, 4, 2]}
