# The end of the story. The way goes toward +z under the east eaves, turns, and comes back under the
# west eaves. It then rises twice, and runs toward +z again under the ridge, out of the skylight.
format: 1
name: The Attic
about: Trip the mob, floor Don Tarantella three times, and show Dusty the real moon.
next: tower
ends_story: true
gold: 225
silver: 325
bronze: 540
environment:
  sky: 0c1238
  fog: 30284e
  fog_distance: 150
  ambient: 8478b0
  bounce: 7a5444
  ambient_strength: 0.9
  sun: ffc8a0
  sun_strength: 0.75
  sun_from: [-0.35, 0.85, -0.4]
  motes: ffe0b0
  saturation: 1.05
  contrast: 1.05
  music: attic
  ambience: wind
  reverb: 1.2
seats:
  - {character: spider, at: [27, 0.5, -2]}
  - {character: moth, at: [25, 0.5, -2]}

# A prop's `at` is the middle of its underside.
props:
  doorway:  # Cartons and a lintel, round a gap 8 by 7. They overhang, so that nobody jumps round.
    - {kind: box, at: [-10, -1.5, 0], size: [12, 25, 2], material: cardboard}
    - {kind: box, at: [10, -1.5, 0], size: [12, 25, 2], material: cardboard}
    - {kind: box, at: [0, 9, 0], size: [8, 4, 2], material: cardboard}
    - {kind: model, name: attic_cartons, at: [0, 0, 0]}
  theatre:  # The same gap, in the front of a toy theatre.
    - {kind: box, at: [-11, 4, 0], size: [14, 12, 1], material: wallpaper}
    - {kind: box, at: [11, 4, 0], size: [14, 12, 1], material: wallpaper}
    - {kind: box, at: [0, 8.5, 0], size: [8, 3, 1], material: wallpaper}
    - {kind: model, name: attic_theatre, at: [0, 0, 0]}
    - {kind: box, at: [0, -3, 0], size: [66, 2, 1], color: brown}
  blocks:
    - {kind: model, name: attic_block, at: [0, 0, 0], color: red, solid: true}
    - {kind: model, name: attic_block, at: [0.2, 0, 2.3], yaw: 12, color: blue, solid: true}
    - {kind: model, name: attic_block, at: [0.1, 2, 1.1], yaw: -15, color: yellow, solid: true}
  lamp:
    - {kind: model, name: attic_lamp, at: [0, 0, 0], solid: true}
    - {kind: lamp, at: [0, 5.2, 0], range: 22, brightness: 1.7}
  bulb:
    - {kind: model, name: bulb, at: [0, 0, 0]}
    - {kind: lamp, at: [0, -1, 0], range: 24, brightness: 2}
  hole:  # Missing slates, low in a wall that faces +z.
    - {kind: model, name: attic_hole, at: [0, 0, 0]}
    - {kind: lamp, at: [0, 0, 0.5], beam: [3, -9, 14], width: 5, color: 90b0ff, range: 14, brightness: 0.6}
  gap:  # The same, in the slope of the roof.
    - {kind: model, name: attic_hole, at: [0, 0, 0], rotate: [45, 0, 0], scale: 1.4}
  legs:  # Its `at` is the middle of the floor above.
    - {kind: box, at: [-5, -8, 0], size: [1.8, 13, 1.8], color: brown}
    - {kind: box, at: [5, -8, 0], size: [1.8, 13, 1.8], color: brown}
  cross:
    - {kind: box, at: [0, 0.04, 0], size: [1.6, 0.02, 0.25], yaw: 45, material: paint, color: white, solid: false}
    - {kind: box, at: [0, 0.04, 0], size: [1.6, 0.02, 0.25], yaw: -45, material: paint, color: white, solid: false}
  stash:  # A glass case for a crumb. Its gate goes 1.5 toward +z.
    - {kind: box, at: [-1.6, 1.5, 0], size: [0.2, 3, 3], material: glass}
    - {kind: box, at: [1.6, 1.5, 0], size: [0.2, 3, 3], material: glass}
    - {kind: box, at: [0, 1.5, -1.6], size: [3.4, 3, 0.2], material: glass}
    - {kind: box, at: [0, 3.15, -0.1], size: [3.6, 0.3, 3.4], material: metal, color: yellow}
    - {kind: crumb, at: [0, 0.7, -0.3]}
  board:
    - {kind: crumble, at: [0, -0.25, 0], size: [4.6, 0.5, 5], hold_time: 1.6, gone_time: 2.5}
  chaser:  # It runs along a wire of `attic_wiring`.
    - kind: roach
      at: [0, 0.5, 0]
      yaw: 180
      radius: 0.5
      speed: 4
      damage: 25
      resists: [rope, web]
      appears: chase
      path: [[0, 0, -16], [-3, 0, -22.5], [-3, 0, -29], [0, 0, -36], [0, 0, -51], [3, 0, -57.5], [0, 0, -64], [0, 0, -66]]

entities:
  # The roof, and what lies under it
  - {kind: box, at: [21, 31.7, 47], size: [62, 1, 162], rotate: [0, 0, -45], color: 7a5a48}
  - {kind: box, at: [-21, 31.7, 47], size: [62, 1, 162], rotate: [0, 0, 45], color: 7a5a48}
  - {kind: box, at: [37, -8, 47], size: [2, 64, 162], material: wallpaper, color: 5c7c80}
  - {kind: box, at: [-37, -8, 47], size: [2, 64, 162], material: wallpaper, color: 5c7c80}
  - {kind: box, at: [0, 19, -35], size: [76, 68, 2], material: brick}
  - {kind: box, at: [-25.5, 22, 112], size: [37, 72, 1], rotate: [-26.6, 0, 0], color: 7a5a48}
  - {kind: box, at: [25.5, 22, 112], size: [37, 72, 1], rotate: [-26.6, 0, 0], color: 7a5a48}
  - {kind: box, at: [0, 44, 100.8], size: [14, 22.4, 1], rotate: [-26.6, 0, 0], color: 7a5a48}
  - {kind: box, at: [0, 5.5, 120.1], size: [14, 35.4, 1], rotate: [-26.6, 0, 0], color: 7a5a48}
  - {kind: box, at: [0, -15, 47], size: [76, 2, 162], color: brown, solid: false}
  - {kind: pit, at: [0, -14, 80], size: [200, 14, 300]}
  - {kind: model, name: attic_rafters, at: [0, 52, -24]}
  - {prop: gap, at: [29, 22.9, 16], yaw: -90}
  - {prop: gap, at: [-29, 22.9, 32], yaw: 90}
  - {prop: gap, at: [29, 22.9, 48], yaw: -90}
  - {prop: gap, at: [-29, 22.9, 64], yaw: 90}
  - {prop: gap, at: [29, 22.9, 80], yaw: -90}
  - {prop: gap, at: [-29, 22.9, 0], yaw: 90}
  - {kind: model, name: carton, at: [4, -14, 14], yaw: 20, scale: 0.7}
  - {kind: model, name: carton, at: [-6, -14, 58], yaw: -15, scale: 0.7}
  - {kind: model, name: carton, at: [-24, -14, 102], yaw: 10}
  - {kind: model, name: attic_trunk, at: [-6, -14, -2], yaw: 30, scale: 2.4, color: blue}
  - {kind: model, name: attic_horse, at: [2, -14, 38], yaw: 20, scale: 3}
  - {kind: model, name: attic_teddy, at: [6, -14, 98], yaw: 190, scale: 4}

  # 1. The birdcage: trip three patrols, each from a new angle
  - {kind: box, at: [27, -0.75, 38], size: [18, 1.5, 100]}
  - {kind: box, at: [17.7, -0.15, 24.5], size: [0.6, 2.7, 73], color: brown}
  - {kind: box, at: [27, -0.15, -12.3], size: [18, 2.7, 0.6], color: brown}
  - {prop: legs, at: [24, 0, -8]}
  - {prop: legs, at: [24, 0, 40]}
  - {kind: trigger, at: [27, 2, -2], size: [18, 6, 8], say: loose}
  - {kind: trigger, at: [27, 2, 8], size: [18, 6, 4], say: patrols}
  - {kind: roach, id: lefty, at: [26, 0.45, 15], yaw: 180, radius: 0.45, path: [[0, 0, -9]], speed: 2.4, down_time: 0, signal: patrol1}
  - {kind: roach, id: righty, at: [33, 0.45, 17.5], yaw: -90, radius: 0.45, path: [[-12, 0, 0]], down_time: 0, signal: patrol2}
  - {kind: roach, id: speedy, at: [20, 0.45, 24], radius: 0.45, path: [[0, 0, -3], [3, 0, -3], [3, 0, 0], [13, 0, 0]], speed: 4.5, down_time: 0, signal: patrol3}
  - {kind: logic, id: patrols, at: [20.6, 3.4, 26.8], yaw: 180, input: patrol1, input2: patrol2, input3: patrol3, signal: unguarded, visible: true}
  - {prop: doorway, at: [26, 0, 28]}
  - {kind: gate, id: first_gate, at: [26, 3.5, 28], size: [8, 7, 0.3], on: unguarded}
  - {kind: model, name: attic_birdcage, at: [32.6, 0, 2], yaw: -120, solid: true}
  - {kind: model, name: rug, at: [26, 0.01, 9]}
  - {prop: blocks, at: [19.4, 0, -1]}
  - {prop: lamp, at: [19.6, 0, 14], color: orange}
  - {kind: model, name: attic_teddy, at: [33.6, 0, 21], yaw: -120, scale: 0.9, solid: true}
  - {kind: model, name: clutter, at: [22, 0, 0], color: red}
  - {kind: model, name: attic_portrait, at: [35.9, 8, 21], yaw: -90}
  - {prop: hole, at: [35.9, 7.5, 10], yaw: -90}
  - {kind: model, name: cobweb, at: [35.9, 10.8, 26.8], yaw: 180}
  - {kind: model, name: lights, at: [26, 9, 26.6]}

  # A crumb: this one walks a shelf, so the trip line must slope up to a moth on the wing
  - {kind: box, at: [32.6, 1.2, 11], size: [0.5, 2.4, 7], material: cardboard, color: red}
  - {kind: roach, id: fingers, at: [32.6, 2.85, 8], radius: 0.45, path: [[0, 0, 6]], speed: 4, resists: [launch, gust], down_time: 0, signal: fingers}
  - {prop: stash, at: [19.8, 0, 8.8], yaw: 90}
  - {kind: gate, at: [21.3, 1.5, 8.8], size: [3, 3, 0.2], yaw: 90, on: fingers}

  # 2. The dinner bell: a line bent round its post rings it, and trips whoever answers
  - {kind: checkpoint, id: bell, at: [26, 2, 35], size: [20, 4, 4]}
  - {kind: trigger, at: [26, 2, 34], size: [20, 6, 6], when: all, say: bell}
  - {kind: capstan, id: bell_post, at: [26, 0, 44], height: 3, turns: 1.5, unwind_time: 1.5, signal: dinner}
  - {kind: model, name: attic_bell, at: [26, 3, 44], motion: sway}
  - {kind: lamp, at: [26, 3.4, 44], color: yellow, range: 10, while: dinner}
  - {kind: box, at: [27, 0.01, 45.3], size: [18, 0.02, 1], material: cloth, color: red, solid: false}
  - {kind: box, at: [27, 0.01, 42.7], size: [18, 0.02, 1], material: cloth, color: blue, solid: false}
  - {kind: roach, at: [33, 0.4, 45.3], yaw: -90, path: [[-13, 0, 0]], speed: 4, shove: 5, appears: dinner, down_time: 0, signal: early1}
  - {kind: roach, at: [35, 0.4, 45.3], yaw: -90, path: [[-15, 0, 0]], speed: 4, shove: 5, appears: dinner, down_time: 0, signal: early2}
  - {kind: roach, at: [19, 0.4, 45.3], yaw: 90, path: [[15, 0, 0]], speed: 3, shove: 5, appears: dinner, down_time: 0, signal: early3}
  - {kind: logic, id: first_sitting, at: [20.6, 3.4, 54.8], yaw: 180, input: early1, input2: early2, input3: early3, signal: first_sitting, visible: true}
  - {kind: logic, at: [26, 9, 56], rule: delay, input: first_sitting, seconds: 3.5, signal: table_laid}
  - {kind: logic, at: [26, 10, 56], input: dinner, input2: table_laid, signal: seconds}
  - {kind: roach, at: [33, 0.4, 42.7], yaw: -90, path: [[-13, 0, 0]], speed: 5, shove: 5, appears: seconds, down_time: 0, signal: late1}
  - {kind: roach, at: [35, 0.4, 42.7], yaw: -90, path: [[-15, 0, 0]], speed: 4, shove: 5, appears: seconds, down_time: 0, signal: late2}
  - {kind: roach, at: [19, 0.4, 42.7], yaw: 90, path: [[15, 0, 0]], speed: 5, shove: 5, appears: seconds, down_time: 0, signal: late3}
  - {kind: logic, id: second_sitting, at: [31.4, 3.4, 54.8], yaw: 180, input: late1, input2: late2, input3: late3, signal: second_sitting, visible: true}
  - {prop: doorway, at: [26, 0, 56], color: c8a080}
  - {kind: gate, at: [26, 3.5, 56], size: [8, 7, 0.3], on: second_sitting}
  - {kind: model, name: attic_trunk, at: [33.6, 0, 50.6], yaw: -90, color: green, solid: true}
  - {kind: model, name: attic_train, at: [19.8, 0, 51], yaw: 180, solid: true}
  - {prop: lamp, at: [34, 0, 39], color: red}
  - {prop: blocks, at: [19.6, 0, 37]}
  - {kind: model, name: clutter, at: [30, 0, 51], yaw: 60}
  - {prop: hole, at: [35.9, 8, 47], yaw: -90}
  - {kind: model, name: lights, at: [26, 9, 54.6]}

  # 3. The doorman: too stout to trip, so blow him on to the scale and web him there
  - {kind: checkpoint, id: doorman, at: [26, 2, 63], size: [20, 4, 4]}
  - {kind: trigger, at: [26, 2, 62], size: [20, 6, 6], when: all, say: doorman}
  - {kind: roach, id: tiny, at: [27, 0.65, 70], yaw: 180, radius: 0.65, weight: 6, path: [[0, 0, 0.6]], speed: 0.6, shove: 11, resists: [rope, launch]}
  - {kind: box, at: [27, -0.03, 79], size: [5.6, 0.1, 5.6], webbable: true}
  - {kind: plate, id: scale, at: [27, 0.12, 79], size: [3, 0.2, 3], weight: 6, signal: on_scale}
  - {kind: logic, at: [27, 3.2, 87.2], yaw: 180, rule: delay, input: on_scale, seconds: 3, signal: settled, visible: true}
  - {kind: logic, at: [27, 6, 88], input: on_scale, input2: settled, signal: weighed}
  - {kind: box, at: [27, -2, 88.5], size: [18, 24, 2], material: wallpaper, color: a06870}
  - {prop: doorway, at: [17, 0, 77], yaw: 90}
  - {kind: gate, id: side_gate, at: [17, 3.5, 77], size: [8, 7, 0.3], yaw: 90, on: weighed}
  - {kind: model, name: arrow, at: [21, 0, 77], yaw: -90}
  - {kind: model, name: attic_horse, at: [33.4, 0, 78], yaw: 190, solid: true}
  - {prop: lamp, at: [21, 0, 85], color: teal}
  - {prop: blocks, at: [34, 0, 67]}
  - {kind: model, name: attic_trunk, at: [32, 0, 85.2], yaw: 180, color: red, solid: true}
  - {kind: model, name: attic_portrait, at: [31.6, 7, 87.4], yaw: 180, scale: 0.8}
  - {kind: model, name: clutter, at: [21, 0, 68], color: blue}
  - {prop: hole, at: [35.9, 8, 73], yaw: -90}
  - {kind: model, name: lights, at: [27, 9.6, 87.2]}

  # 4. The skittle alley: launch into six, and then back the other way into three
  - {kind: box, at: [0, -0.75, 77], size: [36, 1.5, 14], color: e0b070}
  - {kind: box, at: [0, -0.15, 69.7], size: [32, 2.7, 0.6], material: paint, color: red}
  - {kind: box, at: [0, -0.15, 84.3], size: [32, 2.7, 0.6], material: paint, color: red}
  - {prop: legs, at: [0, 0, 77], yaw: 90}
  - {kind: checkpoint, id: skittles, at: [10.5, 2, 77], size: [14, 4, 4], yaw: -90}
  - {kind: trigger, at: [11, 2, 77], size: [6, 6, 14], when: all, say: skittles}
  - {kind: box, at: [-1, 0.01, 77], size: [21, 0.02, 2.6], material: paint, color: 2f6a78, solid: false}
  - {prop: cross, at: [-1, 0, 77]}
  - {kind: model, name: arrow, at: [5, 0.03, 77], yaw: -90}
  - {kind: roach, at: [-6.3, 0.6, 77], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin1}
  - {kind: roach, at: [-7.4, 0.6, 76.4], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin2}
  - {kind: roach, at: [-7.4, 0.6, 77.6], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin3}
  - {kind: roach, at: [-8.5, 0.6, 76], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin4}
  - {kind: roach, at: [-8.7, 0.6, 77], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin5}
  - {kind: roach, at: [-8.5, 0.6, 78], yaw: 90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: pin6}
  - {kind: logic, at: [-17, 8, 77], input: pin4, input2: pin5, input3: pin6, signal: back_row}
  - {kind: logic, id: strike, at: [-15.8, 3.4, 71.6], yaw: 90, input: pin1, input2: pin2, input3: pin3, input4: back_row, signal: strike, visible: true}
  - {kind: trigger, at: [-5, 3, 77], size: [22, 8, 14], signal: in_alley, once: false}
  - {kind: logic, at: [-17, 9, 77], input: strike, input2: in_alley, signal: second_frame}
  - {kind: roach, at: [4.5, 0.6, 77], yaw: -90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, appears: second_frame, signal: spare1}
  - {kind: roach, at: [5.6, 0.6, 77], yaw: -90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, appears: second_frame, signal: spare2}
  - {kind: roach, at: [6.7, 0.6, 77], yaw: -90, radius: 0.6, path: [[0.15, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, appears: second_frame, signal: spare3}
  - {kind: logic, id: spares, at: [-15.8, 3.4, 82.4], yaw: 90, input: spare1, input2: spare2, input3: spare3, signal: cleared, visible: true}
  - {prop: doorway, at: [-17, 0, 77], yaw: -90, color: b89878}
  - {kind: gate, at: [-17, 3.5, 77], size: [8, 7, 0.3], yaw: 90, on: cleared}
  - {prop: lamp, at: [-9, 0, 71.4], color: orange}
  - {prop: blocks, at: [-13, 0, 71.3], yaw: 90}
  - {kind: model, name: attic_train, at: [-2, 0, 71.4], yaw: 90, solid: true}
  - {kind: model, name: lights, at: [-15.6, 9, 77], yaw: 90}
  - {kind: model, name: clutter, at: [2, 0, 82], color: purple}

  # A crumb: a lone skittle on a block, to be hit at the top of the arc
  - {kind: model, name: attic_block, at: [-4, 0, 82.4], color: green, solid: true}
  - {kind: roach, id: lookout, at: [-4, 2.5, 82.4], yaw: 90, radius: 0.5, path: [[0.3, 0, 0]], speed: 0.3, resists: [rope, web, gust], down_time: 0, signal: lookout}
  - {prop: stash, at: [-11.5, 0, 82.3], yaw: 180}
  - {kind: gate, at: [-11.5, 1.5, 80.8], size: [3, 3, 0.2], on: lookout}

  # 5. The rotten boards: run, and gust the pinwheel for the one sound plank
  - {kind: box, at: [-27, -0.75, 78], size: [18, 1.5, 20]}
  - {kind: box, at: [-27, -2, 88.5], size: [18, 24, 2], material: wallpaper, color: a06870}
  - {prop: legs, at: [-27, 0, 70]}
  - {kind: checkpoint, id: boards, at: [-26, 2, 77], size: [12, 4, 14], yaw: 180}
  - {kind: trigger, at: [-27, 2, 77], size: [14, 6, 14], when: all, say: boards}
  - {kind: model, name: arrow, at: [-26, 0, 71], yaw: 180}
  - {kind: trigger, at: [-26, 3, 64], size: [16, 10, 3], when: any, signal: chase, say: chase, once: false}
  - {kind: model, name: attic_wiring, at: [-26, 0, 74]}
  - {prop: chaser, at: [-27.2, 0, 74]}
  - {prop: chaser, at: [-26, 0, 74]}
  - {prop: chaser, at: [-24.8, 0, 74]}
  - {prop: board, at: [-26, 0, 64.5]}
  - {prop: board, at: [-26, 0, 58]}
  - {prop: board, at: [-29, 0, 51.5]}
  - {prop: board, at: [-29, 0, 45]}
  - {kind: box, at: [-27, -7, 38], size: [9, 14, 7], material: brick}
  - {kind: cylinder, at: [-22.9, 1, 35.2], radius: 0.1, height: 2, material: paint, color: white}
  - {kind: pinwheel, id: wheel, at: [-22.9, 2.2, 35.4], seconds: 8, signal: breeze}
  - {kind: mover, id: plank, at: [-33.6, -0.25, 30], size: [4, 0.5, 8.8], path: [[7.6, 0, 0]], period: 2, travel: returns, while: breeze, material: wood, color: teal}
  - {prop: board, at: [-26, 0, 23]}
  - {prop: board, at: [-23, 0, 16.5]}
  - {prop: board, at: [-26, 0, 10]}
  - {kind: model, name: attic_teddy, at: [-33, 0, 84], yaw: 140, solid: true}
  - {prop: lamp, at: [-34, 0, 70], color: red}
  - {prop: bulb, at: [-26, 10, 38]}
  - {prop: hole, at: [-35.9, 7, 56], yaw: 90}
  - {prop: hole, at: [-35.9, 6, 22], yaw: 90}
  - {kind: model, name: attic_portrait, at: [-35.9, 5, 42], yaw: 90}
  - {kind: model, name: lights, at: [-35.6, 12, 50], yaw: 90}
  - {kind: model, name: lights, at: [-35.6, 12, 30], yaw: 90}
  - {kind: model, name: lights, at: [-35.6, 12, 10], yaw: 90}

  # 6. The record player: wind it, and ride the record up, hopping the arm
  - {kind: box, at: [-26, -7, -1.9], size: [20, 14, 15.8], color: a87850}
  - {kind: checkpoint, id: record, at: [-26, 2, 2.5], size: [20, 4, 6], yaw: 180}
  - {kind: trigger, at: [-26, 2, 2], size: [20, 6, 6], when: all, say: record}
  - {kind: capstan, id: crank, at: [-26, 0, -3.5], turns: 4, unwind_time: 45, signal: wound}
  - {kind: lamp, at: [-26, 6, -16], color: ffb060, range: 20, brightness: 1.6, while: wound}
  - {kind: trigger, at: [-21, 7, -18], size: [24, 16, 15.4], when: all, signal: aboard, once: false}
  - {kind: logic, at: [-26, -4, -16], rule: delay, input: aboard, seconds: 0.8, signal: seated}
  - {kind: logic, at: [-26, -3, -16], input: wound, input2: seated, signal: playing}
  - {kind: mover, id: disc, at: [-26, -0.25, -16], shape: cylinder, size: [12, 0.5, 12], spin: 60, path: [[0, 10, 0]], period: 24, travel: returns, while: playing, material: paint, color: 282430}
  - {kind: mover, at: [-26, -6, -16], shape: cylinder, size: [3.4, 12.06, 3.4], spin: 60, path: [[0, 10, 0]], period: 24, travel: returns, while: playing, material: paint, color: red}
  - {kind: mover, id: arm, at: [-29.6, 0.3, -16], size: [7, 0.5, 0.4], path: [[0, 10, 0]], period: 24, travel: returns, while: playing, color: e0b050}
  - {kind: box, at: [-27, -10, -19], size: [18, 8, 18.4], color: 8c4830}
  - {kind: pit, at: [-27, -5, -19], size: [18, 4, 18]}
  - {kind: model, name: attic_horn, at: [-30, -6, -28], yaw: 15, scale: 1.5}
  - {kind: model, name: attic_trunk, at: [-33.6, 0, -3], yaw: 90, color: purple, solid: true}
  - {prop: lamp, at: [-18.4, 0, -6], color: orange}
  - {kind: model, name: clutter, at: [-21, 0, -1], color: red}
  - {prop: hole, at: [-35.9, 10, -14], yaw: 90}

  # 7. The skis: fly the rope round them and haul. The crash floors the heavies, and lets down a bridge
  - {kind: box, at: [-10.9, -2, -18], size: [17.8, 24, 16], material: paint, color: 4c7890}
  - {kind: box, at: [-10.9, 10.6, -10.3], size: [17.8, 1.2, 0.6], color: brown}
  - {kind: checkpoint, id: skis, at: [-15.5, 12, -18], size: [16, 4, 4], yaw: 90}
  - {kind: trigger, at: [-15, 12, -18], size: [6, 4, 16], when: all, say: skis}
  - {kind: box, at: [-10, -2, -26.6], size: [1.6, 24, 1.2], color: brown}
  - {kind: topple, id: old_skis, at: [-10, 10, -26.7], size: [1.2, 9, 0.2], lean: 0, pull: true, color: yellow, signal: crash}
  - {kind: roach, at: [-4, 10.8, -24.5], radius: 0.8, path: [[0, 0, 5]], shove: 10, resists: [rope, launch, web, gust], down_time: 0, felled_by: crash}
  - {kind: roach, at: [-5.8, 10.8, -19.5], radius: 0.8, path: [[0, 0, -5]], shove: 10, resists: [rope, launch, web, gust], down_time: 0, felled_by: crash}
  - {kind: topple, id: bridge, at: [12, 10, -22], yaw: -90, size: [3.2, 15, 0.2], on: crash}
  - {prop: bulb, at: [-8, 19.5, -20]}
  - {kind: model, name: clutter, at: [-13, 10, -20], color: red}
  - {kind: model, name: rug, at: [-12, 10.01, -19], scale: 0.6}
  - {kind: model, name: attic_portrait, at: [-2, 16, -33.9], scale: 1.2}
  - {prop: hole, at: [10, 17, -33.9]}
  - {kind: model, name: lights, at: [-14, 20, -33.6]}
  - {kind: model, name: lights, at: [22, 20, -33.6]}

  # A crumb: twins who get up again, so that one line must catch both
  - {kind: roach, id: twin, at: [-12, 10.4, -14.6], path: [[4, 0, 0]], speed: 2, shove: 5, resists: [launch, gust], down_time: 1.5, signal: twin}
  - {kind: roach, at: [-8, 10.4, -12.8], path: [[-4, 0, 0]], speed: 2, shove: 5, resists: [launch, gust], down_time: 1.5, signal: other_twin}
  - {kind: logic, id: twins, at: [-5.7, 14.2, -12.6], yaw: -90, input: twin, input2: other_twin, signal: twins, visible: true}
  - {prop: stash, at: [-3.9, 10, -12.6], yaw: -90}
  - {kind: gate, id: twins_gate, at: [-5.4, 11.5, -12.6], size: [3, 3, 0.2], yaw: 90, on: twins}

  # 8. The hoist that took the bulb up: stand either side, and it takes the rope
  - {kind: box, at: [19, 9.25, -20.5], size: [16, 1.5, 17]}
  - {kind: box, at: [19, -2.75, -22], size: [14, 22.5, 12], material: cardboard}
  - {kind: checkpoint, id: hoist, at: [17, 12, -22], size: [8, 4, 12]}
  - {kind: trigger, at: [18, 12, -21], size: [10, 6, 14], when: all, say: hoist}
  - {kind: plate, at: [15, 10.1, -16], size: [1.6, 0.2, 1.6], signal: hoist_left}
  - {kind: plate, at: [19, 10.1, -16], size: [1.6, 0.2, 1.6], signal: hoist_right}
  - {kind: box, at: [17, 10.01, -16], size: [0.6, 0.02, 3], material: metal, color: black, solid: false}
  - {kind: logic, at: [17, 8, -16], input: hoist_left, input2: hoist_right, input3: hoist_home, signal: hoist_call}
  - {kind: logic, at: [17, 7, -16], rule: timer, input: hoist_call, seconds: 11, signal: hoisting}
  - {kind: logic, at: [21.6, 12, -13], yaw: 180, rule: timer, input: hoist_call, seconds: 21, signal: hoist_out, visible: true}
  - {kind: logic, at: [17, 6, -16], rule: delay, input: hoist_out, seconds: 0.1, signal: hoist_away}
  - {kind: logic, at: [17, 5, -16], rule: not, input: hoist_away, signal: hoist_home}
  - {kind: mover, id: hook, at: [17, 8.7, -16], yaw: 90, shape: hook, size: [2.6, 2.4, 0.25], path: [[0, 16, 0], [-17, 16, 21], [-17, 6, 21]], period: 20, travel: returns, while: hoisting}
  - {kind: cylinder, at: [21.6, 10.7, -12.8], radius: 0.12, height: 1.4, material: metal}
  - {prop: lamp, at: [24.6, 10, -15], color: teal}
  - {prop: blocks, at: [25, 10, -26]}
  - {kind: model, name: clutter, at: [22, 10, -20], color: blue}

  # 9. The Don, round one: trip him three times as he charges round the chessboard
  - {kind: box, at: [0, 15.25, 24.5], size: [22, 1.5, 51]}
  - {kind: box, at: [-11.3, 16, 24.5], size: [0.6, 3, 51], color: brown}
  - {kind: box, at: [11.3, 16, 24.5], size: [0.6, 3, 51], color: brown}
  - {kind: box, at: [0, 13.5, 2], size: [74, 2, 1.6], color: brown}
  - {kind: pit, at: [0, 11.5, 33], size: [30, 1, 58]}
  - {kind: checkpoint, id: round_one, at: [0, 18, 5], size: [22, 4, 10]}
  - {kind: trigger, at: [0, 18, 5], size: [22, 4, 10], when: all, say: round_one}
  - {kind: model, name: attic_chessboard, at: [0, 16, 19]}
  - {kind: trigger, at: [0, 19, 20], size: [22, 8, 18], signal: round_one, once: false}
  - kind: roach
    id: don_one
    model: don
    at: [0, 17.5, 26]
    yaw: 180
    radius: 1.5
    path: [[0, 0, -13], [-6, 0, -13], [-6, 0, -1], [6, 0, -1], [6, 0, -13]]
    speed: 8.6  # Fast enough to skid clear of the rope, so that each fall takes a new line.
    damage: 15
    shove: 11
    resists: [launch, web, gust]
    down_time: 3
    signal: don_tripped
    appears: round_one
    felled_by: thrice
    leaves: one_won
  - {kind: logic, id: falls, at: [-7.4, 19.4, 29.2], yaw: 180, rule: count, input: don_tripped, count: 3, signal: thrice, visible: true}
  - {kind: logic, at: [0, 25, 30], rule: delay, input: thrice, seconds: 1.5, signal: one_won}
  - {prop: theatre, at: [0, 16, 30], color: 8c3848}
  - {kind: gate, id: first_curtain, at: [0, 19.5, 30], size: [8, 7, 0.3], on: one_won}
  - {prop: bulb, at: [0, 27, 19]}
  - {prop: blocks, at: [-9.6, 16, 6]}
  - {kind: model, name: attic_train, at: [9.4, 16, 7], solid: true}

  # 10. Round two: he is up on the doll's house, out of the rope's way, so launch into him
  - {kind: checkpoint, id: round_two, at: [0, 18, 36.5], size: [22, 4, 4]}
  - {kind: trigger, at: [0, 18, 35], size: [22, 6, 6], when: all, say: round_two}
  - {kind: trigger, at: [0, 22, 45.5], size: [22, 14, 29], signal: round_two, once: false}
  - {kind: roach, id: minder, at: [-7, 16.45, 43], yaw: 90, radius: 0.45, path: [[14, 0, 0]], speed: 4, down_time: 0}
  - {kind: box, at: [0, 18.25, 55], size: [23.2, 7.5, 10], material: paint, color: e8c8b0}
  - {kind: model, name: attic_dollhouse, at: [0, 16, 50]}
  - {kind: box, at: [0, 20.9, 49.9], size: [4, 1.6, 0.2], webbable: true}
  - kind: roach
    id: don_two
    model: don
    at: [-4.5, 23.5, 53]
    yaw: 180
    radius: 1.5
    path: [[9, 0, 0]]
    speed: 1.8
    damage: 15
    shove: 11
    resists: [rope, web, gust]
    down_time: 0
    signal: don_bowled
    appears: round_two
    leaves: two_won
  - {kind: logic, at: [0, 31, 60], rule: delay, input: don_bowled, seconds: 2, signal: two_won}
  - {prop: theatre, at: [0, 22, 60], color: 384c8c}
  - {kind: gate, id: second_curtain, at: [0, 25.5, 60], size: [8, 7, 0.3], on: two_won}
  - {prop: lamp, at: [-9.4, 16, 47], color: orange}
  - {kind: model, name: rug, at: [0, 16.01, 43]}
  - {prop: blocks, at: [-9.6, 16, 37]}
  - {kind: model, name: attic_horse, at: [8.8, 16, 47], yaw: -110, scale: 0.6, solid: true}
  - {prop: bulb, at: [3, 31, 51]}

  # 11. Round three: from the drum, lead him on to the plate, and wind his own safe down on him
  - {kind: box, at: [0, 21.25, 86], size: [24, 1.5, 52]}
  - {kind: box, at: [-12.3, 22, 86], size: [0.6, 3, 52], color: brown}
  - {kind: box, at: [12.3, 22, 86], size: [0.6, 3, 52], color: brown}
  - {kind: pit, at: [0, 15, 87], size: [44, 1, 52]}
  - {kind: checkpoint, id: round_three, at: [0, 24, 66], size: [24, 4, 4]}
  - {kind: trigger, at: [0, 24, 65], size: [24, 6, 6], when: all, say: round_three}
  - {kind: trigger, at: [0, 25, 78], size: [24, 8, 17], signal: round_three, once: false}
  - {kind: model, name: attic_drum, at: [3, 22, 75], solid: true}
  - {kind: capstan, id: winch, at: [3, 23.1, 75], turns: 3, unwind_time: 3, signal: let_go}
  - {kind: plate, id: spot, at: [-3.5, 22.1, 75], size: [3.6, 0.2, 6], weight: 8, signal: on_the_spot}
  - {kind: mover, id: safe, at: [-3.6, 27.6, 75], size: [3, 3, 5], path: [[0, -2.8, 0]], period: 1, travel: returns, while: let_go, color: 2f6a50}
  - {kind: cylinder, at: [-3.6, 37.6, 75], radius: 0.06, height: 21, material: cloth, color: white, solid: false}
  - {kind: logic, at: [0, 33, 75], rule: delay, input: let_go, seconds: 0.5, signal: landed}
  - {kind: logic, at: [0, 34, 75], input: let_go, input2: landed, input3: on_the_spot, signal: flattened}
  - kind: roach
    id: don_three
    model: don
    at: [-5, 23.5, 84]
    yaw: 180
    radius: 1.5
    weight: 10
    sight: 30
    chase_speed: 3.6
    damage: 20
    shove: 11
    resists: [rope, launch, web, gust]
    down_time: 0
    signal: don_flat
    appears: round_three
    felled_by: flattened
    leaves: three_won
  - {kind: logic, at: [0, 31, 88], rule: delay, input: don_flat, seconds: 3, signal: three_won}
  - {prop: theatre, at: [0, 22, 88], color: 5c3878}
  - {kind: gate, id: last_curtain, at: [0, 25.5, 88], size: [8, 7, 0.3], on: three_won}
  - {prop: bulb, at: [3, 32, 76]}
  - {kind: model, name: attic_teddy, at: [9.6, 22, 85], yaw: 210, scale: 0.8, solid: true}
  - {kind: model, name: attic_trunk, at: [-10, 22, 69], yaw: 90, color: blue, solid: true}

  # 12. The stolen bulb: put it out together, and the skylight opens
  - {kind: checkpoint, id: skylight, at: [0, 24, 94], size: [24, 4, 4]}
  - {kind: trigger, at: [0, 24, 92], size: [24, 6, 6], when: all, say: bulb}
  - {kind: model, name: attic_bulb, at: [-6, 22, 103], solid: true}
  - {kind: plate, id: switch, at: [0, 22.1, 101], weight: 0.9, linger: 1, signal: switch}
  - {kind: trigger, at: [-2.6, 25.4, 103], size: [2, 2, 2], signal: chain, once: false, marked: true}
  - {kind: logic, at: [-6, 20, 103], input: switch, input2: chain, signal: click}
  - {kind: logic, id: dark, at: [-6, 19, 103], rule: count, input: click, count: 1, signal: dark}
  - {kind: logic, at: [-6, 17, 103], rule: delay, input: dark, seconds: 2.5, signal: moonrise}
  - {kind: logic, at: [-6, 18, 103], rule: not, input: dark, signal: lit}
  - {kind: lamp, at: [-6, 26.4, 103], color: ffe0a0, range: 34, brightness: 1.8, while: lit}
  - {kind: mover, id: shutter, at: [0, 28, 109], size: [14, 13.6, 0.4], rotate: [-26.6, 0, 0], path: [[0, 12, -6]], period: 12, travel: one_way, while: moonrise, material: wood, color: 50607c}
  - {kind: lamp, at: [0, 31, 112], beam: [0, -10, -20], width: 10, color: a8c0ff, range: 26, brightness: 1.2, while: moonrise}
  - {kind: box, at: [-7.4, 28, 108.6], size: [1, 14, 1.6], rotate: [-26.6, 0, 0], material: paint, color: white}
  - {kind: box, at: [7.4, 28, 108.6], size: [1, 14, 1.6], rotate: [-26.6, 0, 0], material: paint, color: white}
  - {kind: model, name: attic_birdcage, at: [8, 22, 102], yaw: -130, scale: 0.8, solid: true}
  - {kind: model, name: rug, at: [0, 22.01, 101], scale: 0.8}

  # The roof, and the moon
  - {kind: trigger, at: [0, 25, 112], size: [14, 8, 3], say: moon}
  - {kind: box, at: [0, 21.25, 152], size: [14, 1.5, 80], material: tile, color: 586488}
  - {kind: box, at: [-7.3, 21.5, 152], size: [0.6, 2.6, 80], material: stone, color: 8088a8}
  - {kind: box, at: [7.3, 21.5, 152], size: [0.6, 2.6, 80], material: stone, color: 8088a8}
  - {kind: box, at: [-17.4, 11, 152], size: [28, 0.6, 80], rotate: [0, 0, 45], material: tile, color: 485478}
  - {kind: box, at: [17.4, 11, 152], size: [28, 0.6, 80], rotate: [0, 0, -45], material: tile, color: 485478}
  - {kind: pit, at: [0, 13, 165], size: [80, 4, 90]}
  - {kind: box, at: [0, 22.5, 166], size: [14, 1, 52], material: tile, color: 606c90}
  - {kind: box, at: [0, 23.5, 176], size: [14, 1, 32], material: tile, color: 687498}
  - {kind: box, at: [0, 24.5, 185], size: [14, 1, 14], material: brick}
  - {kind: box, at: [0, 14, 197], size: [14, 24, 10], material: brick}
  - {kind: cylinder, at: [-5, 28, 198], radius: 1.4, height: 4, material: paint, color: b06040}
  - {kind: cylinder, at: [5, 27.5, 198], radius: 1.4, height: 3, material: paint, color: b06040}
  - {kind: lamp, at: [0, 36, 150], color: a8c0ff, range: 50, brightness: 0.5, beam: [0, -0.1, 0], width: 0.5}
  - {kind: model, name: attic_night, at: [0, 22, 160], scale: 2}
  - {kind: finish, at: [0, 28, 197], size: [14, 4, 6]}
