# The story's fourth level. The way goes up from the cat flap, along the east wall toward +z, along
# the north wall toward -x, round the sink, and back toward -z over the fridge to the window.
# The floor is at y = 0, and the worktop at 20.
format: 1
name: The Kitchen
about: The Don's boys have stolen the porch light. Wind, hook and haul your way after it, in the dark.
next: garden
gold: 225
silver: 325
bronze: 540
environment:
  ambient: 5468b8
  bounce: 484060
  ambient_strength: 0.6
  sun: 88a8ff
  sun_strength: 0.55
  sun_from: [-0.35, 0.8, -0.5]
  fog: 141a34
  fog_distance: 150
  saturation: 1.1
  contrast: 1.06
  motes: b8d0ff
  music: kitchen
  ambience: clock
  reverb: 0.8
seats:
  - {character: spider, at: [1, 0.5, 0]}
  - {character: moth, at: [-1, 0.5, 0]}

# A prop's `at` is the middle of its underside, unless it says otherwise.
props:
  light:  # A small lamp on a flex. Its `at` is the bulb.
    - {kind: model, name: kitchen_lamp, at: [0, 0, 0]}
    - {kind: lamp, at: [0, -1, 0], color: ffc880, range: 22, brightness: 1.6}
  spot:  # A place to stand.
    - {kind: trigger, at: [0, 1, 0], size: [1.6, 2, 1.6], marked: true, once: false}
  wall_units:  # Cupboards over a rail of utensils. Its `at` is on the wall, which is toward -z.
    - {kind: box, at: [0, 8, 3], size: [32, 16, 6], material: paint, color: 4f8f88}
    - {kind: model, name: kitchen_doors, at: [-8, 0, 6], scale: 0.85, color: 5fa8a0}
    - {kind: model, name: kitchen_doors, at: [8, 0, 6], scale: 0.85, color: 5fa8a0}
  pane:  # One twelfth of the big jar. Its `at` is the jar's.
    - {kind: box, at: [0, 2.45, 5.5], size: [3, 4.9, 0.2], material: glass}
  three_panes:
    - {prop: pane, at: [0, 0, 0], yaw: -30}
    - {prop: pane, at: [0, 0, 0]}
    - {prop: pane, at: [0, 0, 0], yaw: 30}
  rack_posts:  # The runners of a gate 22 wide.
    - {kind: cylinder, at: [-11.2, 11, 0], radius: 0.3, height: 22, material: metal}
    - {kind: cylinder, at: [11.2, 11, 0], radius: 0.3, height: 22, material: metal}
    - {kind: box, at: [0, -0.3, 0], size: [23, 0.5, 0.5], material: metal, solid: false}

entities:
  # The room
  - {kind: box, at: [-60, -1, 51.5], size: [140, 2, 131], material: tile, color: b8a898}
  - {kind: box, at: [9, 20, 51.5], size: [2, 40, 131], material: tile, color: d8e4e0}
  - {kind: box, at: [-129, 20, 51.5], size: [2, 40, 131], material: tile, color: d8e4e0}
  - {kind: box, at: [-60, 20, 116], size: [136, 40, 2], material: tile, color: d8e4e0}
  - {kind: box, at: [9, 52, 51.5], size: [2, 24, 131], material: wallpaper, color: d8c088}
  - {kind: box, at: [-129, 52, 51.5], size: [2, 24, 131], material: wallpaper, color: d8c088}
  - {kind: box, at: [-60, 52, 116], size: [136, 24, 2], material: wallpaper, color: d8c088}
  - {kind: box, at: [-60, 32, -13], size: [136, 64, 2], material: wallpaper, color: d8c088}
  - {kind: box, at: [-60, 65, 51.5], size: [140, 2, 131], material: paint, color: white, solid: false}
  - {kind: pit, at: [-69, 6, 51.5], size: [120, 12, 131]}
  - {kind: pit, at: [-0.5, 6, 93.5], size: [17, 12, 11]}
  - {kind: model, name: kitchen_table, at: [-42, 0, 50]}
  - {kind: model, name: kitchen_teapot, at: [-44, 19, 56], scale: 1.3, yaw: 40, color: e07840}
  - {kind: model, name: mug, at: [-36, 19, 44], color: red}
  - {kind: model, name: kitchen_plates, at: [-48, 19, 43], scale: 0.8}
  - {prop: light, at: [-42, 34, 50]}
  - {prop: wall_units, at: [8, 42, 56], yaw: -90}
  - {prop: wall_units, at: [8, 42, 90], yaw: -90}
  - {prop: wall_units, at: [-40, 42, 115], yaw: 180}
  - {prop: wall_units, at: [-104, 44, 115], yaw: 180}
  - {prop: wall_units, at: [-128, 44, 50], yaw: 90}
  - {prop: wall_units, at: [-28, 42, -12]}
  - {kind: model, name: kitchen_utensils, at: [8, 39, 106], yaw: -90}
  - {kind: model, name: kitchen_utensils, at: [-15, 38, 115], yaw: 180}
  - {kind: model, name: kitchen_utensils, at: [-128, 41, 36], yaw: 90}
  - {kind: model, name: kitchen_clock, at: [8, 34, 92], scale: 0.6, yaw: -90}
  - {kind: model, name: lights, at: [7.7, 32, 56], yaw: -90}
  - {kind: model, name: lights, at: [-127.7, 39, 56], yaw: 90}
  - {kind: model, name: lights, at: [-84, 38, -11.7]}

  # 1. The cat flap: wind a capstan, where nothing can go wrong
  - {kind: model, name: kitchen_cat_flap, at: [0, 0, -12]}
  - {kind: lamp, at: [0, 6, -11], beam: [0, -5, 16], width: 6, color: a8c4ff, range: 20}
  - {kind: model, name: kitchen_mat, at: [0, 0, -1]}
  - {kind: model, name: puddle, at: [2, 0, -8]}
  - {kind: model, name: kitchen_pen, at: [-8.2, 0, -4.25], yaw: 90, solid: true}
  - {kind: model, name: kitchen_pen, at: [-8.2, 0, 11.05], yaw: 90, solid: true}
  - {kind: model, name: kitchen_pen, at: [-8.2, 0, 26.35], yaw: 90, solid: true}
  - {kind: model, name: kitchen_bowl, at: [5.2, 0, 5], color: red, solid: true}
  - {kind: model, name: can, at: [-5.8, 0, 13.6], color: purple, solid: true}
  - {kind: model, name: kitchen_bottle, at: [6, 0, 14], color: f4f0e4, solid: true}
  - {kind: capstan, id: reel, at: [0, 0, 9], turns: 5, signal: pen}
  - {kind: gate, id: pen, at: [0, 5, 17], size: [16, 10, 0.3], on: pen}
  - {prop: light, at: [-1, 12, 8]}
  - {kind: trigger, at: [0, 2, 0], size: [16, 6, 8], say: flap}

  # 2. The hooks: one catches the rope, and climbs for as long as Dusty keeps a pinwheel spinning
  - {kind: checkpoint, id: hooks, at: [0, 2, 22], size: [16, 4, 7]}
  - {kind: trigger, at: [0, 2, 22], size: [16, 4, 7], when: all, say: hooks}
  - {prop: spot, at: [2, 0, 29]}
  - {prop: spot, at: [-2, 0, 29]}
  - {kind: mover, id: hook, at: [0, -1.5, 29], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], path: [[0, 29, 0], [0, 29, 11], [0, 0, 11]], travel: loop, while: hoist, period: 24}
  - {kind: mover, at: [0, -1.5, 29], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], path: [[0, 29, 0], [0, 29, 11], [0, 0, 11]], travel: loop, while: hoist, period: 24, phase: 90}
  - {kind: mover, at: [0, -1.5, 29], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], path: [[0, 29, 0], [0, 29, 11], [0, 0, 11]], travel: loop, while: hoist, period: 24, phase: 180}
  - {kind: mover, at: [0, -1.5, 29], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], path: [[0, 29, 0], [0, 29, 11], [0, 0, 11]], travel: loop, while: hoist, period: 24, phase: 270}
  - {kind: pinwheel, at: [0, 2, 31.2], yaw: 180, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [0, 7.4, 31.2], yaw: 180, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [0, 12.8, 31.2], yaw: 180, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [0, 18.2, 31.2], yaw: 180, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [1.4, 23.6, 30.4], yaw: 180, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [1.6, 28, 30], yaw: -90, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [1.6, 28, 35], yaw: -90, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [1.6, 28, 40], yaw: -90, seconds: 3, signal: hoist}
  - {kind: pinwheel, at: [1.6, 23, 40], yaw: -90, seconds: 3, signal: hoist}
  - {kind: trigger, at: [0, 24, 40], size: [8, 8, 3], once: false, signal: landing}
  - {kind: logic, at: [0, 30, 40], rule: timer, seconds: 6.5, input: landing, signal: hoist}
  - {kind: model, name: kitchen_hoist, at: [0, 0, 29]}
  - {kind: crumb, at: [-3.5, 17.3, 29]}
  - {kind: box, at: [0, 9.5, 51], size: [16, 19, 34], material: paint, color: 4f8f88}
  - {kind: box, at: [0, 19.5, 51], size: [16, 1, 34]}
  - {kind: model, name: kitchen_doors, at: [0, 0.5, 34], yaw: 180, color: 5fa8a0}
  - {kind: model, name: kitchen_doors, at: [-8, 0.5, 43], yaw: -90, color: 5fa8a0}
  - {kind: model, name: kitchen_doors, at: [-8, 0.5, 59], yaw: -90, color: 5fa8a0}
  - {kind: model, name: kitchen_utensils, at: [8, 17, 25], yaw: -90}
  - {kind: model, name: kitchen_bottle, at: [6, 0, 32], color: 58b060, solid: true}
  - {kind: lamp, at: [-3, 26, 38], color: ffc880, range: 14}
  - {kind: lamp, at: [-3, 9, 25], color: ffc880, range: 18, brightness: 1.2}

  # 3. The scale: sweep six peas into one pan, and ride the other
  - {kind: checkpoint, id: peas, at: [0, 22, 43], size: [16, 4, 6]}
  - {kind: trigger, at: [0, 22, 43], size: [16, 4, 6], when: all, say: peas}
  - {kind: ramp, at: [0, 20.4, 46], size: [16, 0.8, 2], color: e8c890}
  - {kind: box, at: [0, 20.4, 52.5], size: [16, 0.8, 11], color: e8c890}
  - {kind: box, at: [6.5, 20.4, 60], size: [3, 0.8, 4], material: paint, color: red}
  - {kind: box, at: [-6.5, 20.4, 60], size: [3, 0.8, 4], material: paint, color: red}
  - {kind: box, at: [0, 20.4, 65], size: [16, 0.8, 6], material: paint, color: red}
  - {kind: box, at: [0, 21.4, 62.2], size: [10, 1.2, 0.4], material: paint, color: e0b050}
  - {kind: marble, at: [3.4, 21.25, 51], radius: 0.45, weight: 5}
  - {kind: marble, at: [2.4, 21.25, 52], radius: 0.45, weight: 5}
  - {kind: marble, at: [1.6, 21.25, 50.6], radius: 0.45, weight: 5}
  - {kind: marble, at: [3, 21.25, 53.4], radius: 0.45, weight: 5}
  - {kind: marble, at: [-3.4, 21.25, 52], radius: 0.45, weight: 5}
  - {kind: marble, at: [-2.4, 21.25, 51], radius: 0.45, weight: 5}
  - {kind: marble, at: [-1.6, 21.25, 52.6], radius: 0.45, weight: 5}
  - {kind: marble, at: [-3, 21.25, 53.6], radius: 0.45, weight: 5}
  - {kind: plate, id: scale, at: [0, 20.3, 60], size: [10, 0.6, 4], weight: 30, signal: heavy}
  - {kind: logic, id: weighed, at: [0, 24, 68], rule: count, count: 1, input: heavy, signal: weighed}
  - {kind: mover, id: pan, at: [0, 20.75, 65.3], shape: cylinder, size: [5.2, 0.5, 5.2], material: paint, color: e0b050, path: [[0, 6.2, 0]], period: 7, while: weighed}
  - {kind: lamp, at: [0, 25, 62], color: ffc880, range: 10}
  - {kind: model, name: splat, at: [5, 20.8, 56], color: green, scale: 0.4}
  - {kind: model, name: kitchen_dial, at: [-5, 24, 68], yaw: 180}
  - {kind: model, name: kitchen_pod, at: [7, 20.8, 52], solid: true}
  - {kind: model, name: kitchen_utensils, at: [8, 34, 50], yaw: -90}
  - {kind: model, name: kitchen_teapot, at: [6.2, 20, 36.4], scale: 0.5, yaw: 90, color: 3f74b8, solid: true}
  - {prop: light, at: [-1, 33, 55]}

  # 4. The cereal: pull one box over from the ground, and one from the air. A box that falls the
  # wrong way stays there, so each also shakes a knife out across its gap.
  - {kind: box, at: [0, 9.5, 78], size: [16, 19, 20], material: paint, color: 4f8f88}
  - {kind: model, name: kitchen_doors, at: [-8, 0.5, 78], yaw: -90, color: 5fa8a0}
  - {kind: box, at: [0, 23, 78], size: [16, 8, 20], material: paint, color: e8dcc0}
  - {kind: checkpoint, id: cereal, at: [3.4, 29, 73], size: [23, 4, 7]}
  - {kind: trigger, at: [0, 29, 73], size: [16, 4, 7], when: all, say: cereal}
  - {kind: topple, id: flakes, at: [0, 27, 84.5], size: [3.4, 16, 1], lean: 0, pull: true, color: f0b020, signal: flakes}
  - {kind: logic, at: [0, 24, 80], rule: delay, seconds: 1, input: flakes, signal: first_knife}
  - {kind: mover, at: [0, 26.7, 81], size: [2.4, 0.3, 12], color: c4ccd6, path: [[0, 0, 12.5]], period: 4, travel: one_way, while: first_knife}
  - {kind: model, name: kitchen_cereal, at: [6.6, 27, 80], yaw: -90, color: red, solid: true}
  - {kind: model, name: kitchen_bowl, at: [-5.4, 27, 80], color: 3f74b8, solid: true}
  - {kind: box, at: [0, 9.5, 107], size: [16, 19, 16], material: paint, color: 4f8f88}
  - {kind: model, name: kitchen_doors, at: [0, 0.5, 99], yaw: 180, color: 5fa8a0}
  - {kind: box, at: [0, 23, 107], size: [16, 8, 16], material: paint, color: c8584a}
  - {kind: model, name: kitchen_oven, at: [0, 19.2, 99], scale: 0.45, yaw: 180}
  - {kind: trigger, at: [0, 29, 104], size: [16, 4, 6], when: all, say: brink}
  - {kind: topple, id: puffs, at: [-7.2, 27, 107], yaw: -90, size: [3, 16, 0.8], lean: 0, pull: true, color: 48a0e0, signal: puffs}
  - {kind: logic, at: [0, 24, 107], rule: delay, seconds: 1, input: puffs, signal: second_knife}
  - {kind: mover, at: [0, 26.7, 107], size: [15, 0.3, 2.2], color: c4ccd6, path: [[-15, 0, 0]], period: 4, travel: one_way, while: second_knife}
  - {kind: model, name: kitchen_cereal, at: [3.6, 27, 113.6], yaw: 180, color: green, solid: true}
  - {kind: model, name: kitchen_bottle, at: [-3, 27, 113], color: f4f0e4, solid: true}
  - {prop: light, at: [-5, 38, 80]}
  - {prop: light, at: [-4, 38, 101]}

  # 5. The egg timer: the spice drawers stay out only until it has run down
  - {kind: box, at: [-29, 9.5, 107], size: [14, 19, 16], material: paint, color: 4f8f88}
  - {kind: box, at: [-29, 23, 107], size: [14, 8, 16]}
  - {kind: model, name: kitchen_doors, at: [-29, 0.5, 99], scale: 0.85, yaw: 180, color: 5fa8a0}
  - {kind: checkpoint, id: timer, at: [-26, 29, 107], yaw: -90, size: [16, 4, 5]}
  - {kind: trigger, at: [-26, 29, 107], size: [5, 4, 16], when: all, say: timer}
  - {kind: capstan, id: egg, at: [-31, 27, 107], radius: 0.55, height: 1.6, turns: 4, unwind_time: 16, signal: ticking}
  - {kind: model, name: kitchen_timer, at: [-31, 27, 107]}
  - {kind: model, name: kitchen_spices, at: [-48, 27, 115], yaw: 180}
  - {kind: mover, at: [-39.4, 26.2, 120.4], size: [4, 1.6, 12], material: wood, color: e07840, path: [[0, 0, -10.4]], period: 3, travel: returns, while: ticking}
  - {kind: mover, at: [-45.1, 27, 120.4], size: [4, 1.6, 12], material: wood, color: f0c040, path: [[0, 0, -8]], period: 3, travel: returns, while: ticking}
  - {kind: mover, at: [-50.8, 27.8, 124.4], size: [4, 1.6, 20], material: wood, color: 68b050, path: [[0, 0, -18]], period: 4, travel: returns, while: ticking}
  - {kind: mover, at: [-56.5, 26.2, 120.4], size: [4, 1.6, 12], material: wood, color: c8584a, path: [[0, 0, -10.4]], period: 3, travel: returns, while: ticking}
  - {kind: crumb, at: [-50.8, 30, 97.4]}
  - {kind: model, name: jar, at: [-33.6, 27, 113], color: red, solid: true}
  - {kind: model, name: jar, at: [-30.4, 27, 113.2], color: yellow, solid: true}
  - {prop: light, at: [-34, 38, 103]}
  - {prop: light, at: [-53, 38, 103]}

  # 6. The hob: blow out the rings, and hold both knobs with the rope across a third
  - {kind: box, at: [-63, 12.5, 107], size: [6, 25, 16]}
  - {kind: ramp, at: [-70, 22.5, 107], yaw: 90, size: [16, 5, 8], color: e8c890}
  - {kind: checkpoint, id: hob, at: [-63, 27, 107], yaw: -90, size: [16, 4, 5]}
  - {kind: trigger, at: [-63, 27, 107], size: [5, 4, 16], when: all, say: hob}
  - {kind: box, at: [-81, 10, 107], size: [30, 20, 16], material: paint, color: 686c78}
  - {kind: model, name: kitchen_oven, at: [-81, 1, 99], yaw: 180}
  - {kind: flame, id: ring, at: [-77.5, 20, 107], radius: 1.5, height: 2.6}
  - {kind: flame, at: [-77.5, 20, 103.8], radius: 1.5, height: 2.6}
  - {kind: flame, at: [-77.5, 20, 110.2], radius: 1.5, height: 2.6}
  - {kind: flame, at: [-77.5, 20, 100.6], radius: 1.5, height: 2.6}
  - {kind: flame, at: [-77.5, 20, 113.4], radius: 1.5, height: 2.6}
  - {kind: flame, id: simmer, at: [-84, 20, 107], radius: 2, height: 3.4, period: 3, duty: 0.5}
  - {kind: model, name: kitchen_pan, at: [-84, 20, 112.1], yaw: 200, color: c87840, solid: true}
  - {kind: model, name: kitchen_pan, at: [-84, 20, 101.9], yaw: 180, color: c8402f, solid: true}
  - {kind: flame, id: back_ring, at: [-91, 20, 107], radius: 1.3, height: 2.6}
  - {kind: model, name: kitchen_burner, at: [-77.5, 20, 107]}
  - {kind: model, name: kitchen_burner, at: [-77.5, 20, 103.8]}
  - {kind: model, name: kitchen_burner, at: [-77.5, 20, 110.2]}
  - {kind: model, name: kitchen_burner, at: [-77.5, 20, 100.6]}
  - {kind: model, name: kitchen_burner, at: [-77.5, 20, 113.4]}
  - {kind: model, name: kitchen_burner, at: [-84, 20, 107], scale: 1.35}
  - {kind: model, name: kitchen_burner, at: [-91, 20, 107], scale: 0.9}
  - {kind: lamp, at: [-77.5, 21, 107], color: 3060ff, range: 14, brightness: 2}
  - {kind: lamp, at: [-89, 21, 107], color: 3060ff, range: 12, brightness: 2}
  - {kind: plate, at: [-91, 20.1, 109.9], size: [2, 0.2, 1.8], signal: left_knob}
  - {kind: plate, at: [-91, 20.1, 104.1], size: [2, 0.2, 1.8], signal: right_knob}
  - {kind: logic, at: [-95, 23, 107], input: left_knob, input2: right_knob, signal: knobs}
  - {kind: logic, at: [-94.6, 24, 107], yaw: 90, rule: delay, seconds: 3, input: knobs, signal: knobs_before, visible: true}
  - {kind: logic, at: [-95, 25, 107], input: knobs, input2: knobs_before, signal: grill}
  - {kind: gate, id: grill, at: [-95, 25.5, 104], yaw: 90, size: [22, 11, 0.3], on: grill}
  - {prop: rack_posts, at: [-95, 20, 104], yaw: 90}
  - {kind: trigger, at: [-88, 22, 107], size: [3, 6, 16], say: knobs}
  - {kind: model, name: kitchen_utensils, at: [-84, 35, 115], yaw: 180}

  # 7. The hot tap: Dusty holds on top, and Pip swings under
  - {kind: box, at: [-100, 9.5, 107], size: [8, 19, 16], material: paint, color: 4f8f88}
  - {kind: box, at: [-100, 19.5, 107], size: [8, 1, 16]}
  - {kind: checkpoint, id: tap, at: [-99.5, 22, 107], yaw: -90, size: [16, 4, 6]}
  - {kind: trigger, at: [-99.5, 22, 107], size: [6, 4, 16], when: all, say: tap}
  - {kind: box, at: [-116, 5.5, 97], size: [24, 11, 36], material: paint, color: 4f8f88}
  - {kind: box, at: [-116, 12.3, 97], size: [24, 2.6, 36], material: water, color: 58a8d0, solid: false}
  - {kind: box, at: [-103.7, 7.25, 89], size: [0.6, 14.5, 20], material: tile, color: white}
  - {kind: pit, at: [-116, 12.3, 97], size: [24, 2.6, 36]}
  - {kind: model, name: kitchen_tap, at: [-108.2, 23.3, 107], solid: true}
  - {kind: box, at: [-117.8, 15.25, 107], size: [9.6, 4.5, 11], material: cloth, color: f0d050}
  - {kind: model, name: kitchen_suds, at: [-108, 13.6, 103]}
  - {kind: model, name: kitchen_suds, at: [-124, 13.6, 98], yaw: 70}
  - {kind: model, name: kitchen_suds, at: [-110, 13.6, 92], yaw: 160}
  - {kind: model, name: drain_duck, at: [-108, 13.6, 85], yaw: -30, motion: bob}
  - {kind: model, name: kitchen_bottle, at: [-125.4, 11, 112], scale: 1.5, color: 58b060, solid: true}
  - {kind: model, name: kitchen_window, at: [-127.9, 26, 98], yaw: 90}
  - {kind: lamp, at: [-127, 33, 98], beam: [18, -16, 4], width: 12, color: a8c4ff, range: 34, brightness: 1.3}
  - {prop: light, at: [-104, 31, 103]}

  # 8. The swivel tap: it takes Dusty round the corner, with Pip hanging under him
  - {kind: checkpoint, id: swivel, at: [-118.4, 19.5, 107], yaw: 180, size: [8.4, 3.6, 11]}
  - {kind: trigger, at: [-117.4, 19.5, 107], size: [10, 4, 11], when: all, say: swivel}
  - {kind: cylinder, at: [-117, 20.5, 94], radius: 0.9, height: 15, material: metal, color: d8e0e8}
  - {kind: box, at: [-117, 27.4, 94], size: [4.4, 0.7, 0.7], material: metal, color: d8e0e8}
  - {kind: box, at: [-117, 27.4, 94], size: [0.7, 0.6, 4.4], material: metal, color: d8e0e8}
  - {kind: sphere, at: [-117, 28.1, 94], radius: 0.8, material: paint, color: 3f74b8}
  - {kind: mover, at: [-117, 21, 94], offset: [0, 0, 3.5], size: [1.2, 0.7, 7], color: d8e0e8, spin: -26, period: 14, travel: returns, while: swivel}
  - {kind: mover, id: spout, at: [-117, 21.1, 94], offset: [0, 0, 8], shape: cylinder, size: [2.4, 0.8, 2.4], color: d8e0e8, spin: -26, period: 14, travel: returns, while: swivel}
  - {kind: trigger, at: [-117, 22, 102], size: [2, 0.8, 2], marked: true, once: false, signal: perched}
  - {kind: logic, at: [-117, 24, 94], rule: delay, seconds: 1.5, input: perched, signal: settled}
  - {kind: logic, at: [-117, 25, 94], rule: timer, seconds: 11, input: settled, signal: swivel}

  # 9. The cake stand: it climbs its pole for as long as the team winds
  - {kind: box, at: [-119, 7.5, 78], size: [18, 15, 22], material: metal, color: b8c4d0}
  - {kind: checkpoint, id: stand, at: [-119, 17, 81], yaw: 180, size: [18, 4, 6]}
  - {kind: trigger, at: [-119, 17, 81], size: [18, 4, 6], when: all, say: stand}
  - {kind: capstan, id: pole, at: [-118, 15, 71.8], radius: 0.35, height: 19, turns: 8, unwind_time: 10, turning: cranked, signal: topped}
  - {kind: logic, at: [-118, 36, 72], rule: any, input: cranked, input2: topped, signal: rising}
  - {kind: mover, id: cake_stand, at: [-118, 14.9, 71.8], shape: cylinder, size: [9.4, 0.5, 9.4], material: paint, color: f0a8b8, path: [[0, 15, 0]], period: 16, travel: returns, while: rising}
  - {kind: model, name: kitchen_plates, at: [-125.4, 15, 82], scale: 0.6, solid: true}
  - {kind: model, name: kitchen_utensils, at: [-128, 31, 76], yaw: 90}
  - {kind: model, name: kitchen_doors, at: [-119, 14.5, 67], scale: 0.8, color: 5fa8a0}
  - {kind: model, name: kitchen_drainer, at: [-119, 15, 83]}
  - {kind: model, name: mug, at: [-125.6, 15, 76], color: orange, yaw: 90, solid: true}
  - {kind: model, name: kitchen_bottle, at: [-125.8, 15, 70], color: yellow, solid: true}
  - {prop: light, at: [-113, 25, 80]}

  # 10. The jam jar: Dusty holds one plate, and lowers Pip on to the other. It floats, so Pip
  # must hang there: whoever lands can no longer climb back
  - {kind: box, at: [-119, 14.5, 61], size: [18, 29, 12], material: paint, color: 4f8f88}
  - {kind: box, at: [-119, 29.5, 61], size: [18, 1, 12]}
  - {kind: checkpoint, id: jar, at: [-119, 32, 61], yaw: 180, size: [18, 4, 6]}
  - {kind: trigger, at: [-119, 32, 61], size: [18, 4, 6], when: all, say: jar}
  - {kind: box, at: [-119, 12.3, 49], size: [18, 24.6, 12], material: paint, color: 4f8f88}
  - {prop: three_panes, at: [-118, 24.6, 49]}
  - {prop: three_panes, at: [-118, 24.6, 49], yaw: 90}
  - {prop: three_panes, at: [-118, 24.6, 49], yaw: 180}
  - {prop: three_panes, at: [-118, 24.6, 49], yaw: 270}
  - {kind: model, name: kitchen_jam, at: [-118, 24.6, 49]}
  - {kind: pit, at: [-119, 24.7, 49], size: [18, 0.5, 12]}
  - {kind: box, at: [-118, 29.75, 49], size: [2.2, 0.5, 12], color: e8c890}
  - {kind: plate, id: cream, at: [-117.4, 26.2, 49], size: [3.6, 1, 3.6], weight: 1, signal: cream}
  - {kind: plate, at: [-118, 30.1, 49], size: [1.9, 0.2, 2.4], signal: spoon}
  - {kind: logic, at: [-118, 35, 43], rule: delay, seconds: 1.2, input: cream, signal: cream_before}
  - {kind: logic, at: [-122, 32.5, 42.6], input: cream, input2: cream_before, input3: spoon, signal: jam, visible: true}
  - {kind: logic, id: opened, at: [-118, 34, 43], rule: count, count: 1, input: jam, signal: fridge}
  - {kind: lamp, at: [-115, 28, 49], color: ff9080, range: 9}
  - {kind: model, name: jar, at: [-126, 30, 57.4], color: orange, solid: true}
  - {kind: model, name: kitchen_cereal, at: [-126.6, 30, 63], yaw: 90, color: purple, solid: true}
  - {prop: light, at: [-121, 40, 54]}

  # The fridge, whose door is the bridge, into a draught that only Pip can walk against.
  # A capstan over the drop opens the butter dish.
  - {kind: box, at: [-119.1, 15, 33], size: [17.8, 30, 20], material: paint, color: e8f0f0}
  - {kind: model, name: kitchen_fridge, at: [-110.2, 0, 33], yaw: 90}
  - {kind: mover, id: door, at: [-108.7, 16, 42], offset: [0, 0, -9.25], size: [2.8, 28, 20.5], material: paint, color: e8f0f0, spin: -22.5, period: 8, travel: one_way, while: fridge}
  - {kind: lamp, at: [-104, 26, 33], color: d0fff0, range: 44, brightness: 2.6, while: fridge}
  - {kind: lamp, at: [-109, 24, 32], beam: [22, -4, -6], width: 14, color: d0fff0, while: fridge}
  - {kind: fan, at: [-74.4, 32, 42], yaw: -90, size: [4, 4, 33], speed: 7, while: fridge}
  - {kind: box, at: [-73.6, 32.2, 42], size: [1.2, 4.4, 4.6], material: paint, color: c8584a}
  - {kind: trigger, at: [-106, 32, 42], size: [2, 4, 4], say: draught}
  - {kind: box, at: [-119, 29.3, 22], size: [0.6, 0.4, 2.6], material: metal}
  - {kind: capstan, id: whisk, at: [-119, 29.5, 21.4], radius: 0.3, height: 3.5, turns: 3, signal: uncovered}
  - {kind: box, at: [-126, 31.5, 26], size: [4, 3, 0.2], material: glass}
  - {kind: box, at: [-126, 31.5, 30], size: [4, 3, 0.2], material: glass}
  - {kind: box, at: [-126, 33.15, 28], size: [4, 0.3, 4.4], material: paint, color: yellow}
  - {kind: gate, at: [-123.8, 31.5, 28], yaw: 90, size: [4.2, 3, 0.3], on: uncovered}
  - {kind: crumb, at: [-126.2, 30.7, 28]}
  - {kind: lamp, at: [-122, 34, 26], color: ffc880, range: 12}
  - {kind: model, name: kitchen_bowl, at: [-124.6, 30, 37], color: yellow, solid: true}

  # 11. The dresser: trip three of the Don's boys
  - {kind: box, at: [-81, 14.5, 18], size: [16, 29, 60], material: paint, color: 4f8f88}
  - {kind: box, at: [-81, 29.5, 18], size: [16, 1, 60]}
  - {kind: model, name: kitchen_doors, at: [-89, 8, 39], yaw: -90, color: 5fa8a0}
  - {kind: model, name: kitchen_doors, at: [-89, 8, 22], yaw: -90, color: 5fa8a0}
  - {kind: checkpoint, id: boys, at: [-81, 32, 37.4], yaw: 180, size: [16, 4, 5]}
  - {kind: trigger, at: [-81, 32, 37.4], size: [16, 4, 5], when: all, say: boys}
  - {kind: model, name: kitchen_mat, at: [-81, 30, 26], yaw: 90, scale: 1.2, color: c8584a}
  - {kind: roach, id: lefty, at: [-84, 30.4, 22], path: [[0, 0, 10]], shove: 5, down_time: 0, signal: lefty}
  - {kind: roach, id: knuckles, at: [-78, 30.4, 19], path: [[0, 0, 9]], speed: 4, shove: 5, down_time: 0, signal: knuckles}
  - {kind: roach, id: tiny, at: [-85, 30.6, 16.5], radius: 0.6, path: [[8, 0, 0]], shove: 6, down_time: 0, signal: tiny}
  - {kind: logic, at: [-81, 34, 13.4], input: lefty, input2: knuckles, input3: tiny, signal: floored, visible: true}
  - {kind: gate, id: rack, at: [-81, 35.5, 13], size: [22, 11, 0.3], on: floored}
  - {prop: rack_posts, at: [-81, 30, 13]}
  - {kind: model, name: kitchen_teapot, at: [-75, 30, 21.4], scale: 0.45, yaw: 90, color: f4ead2, solid: true}
  - {prop: light, at: [-81, 41, 27]}
  - {kind: model, name: kitchen_bottle, at: [-74.8, 30, 15.4], color: a04858, solid: true}

  # 12. The toaster: wind the toast down, and be standing on it when the time runs out
  - {kind: checkpoint, id: toaster, at: [-81, 32, 9.5], yaw: 170, size: [18, 4, 5]}
  - {kind: trigger, at: [-81, 32, 9.5], size: [16, 4, 5], when: all, say: toaster}
  - {kind: capstan, id: browning, at: [-84, 30, 3], turns: 4, unwind_time: 8, signal: toasting}
  - {kind: model, name: kitchen_timer, at: [-84, 30, 3], scale: 0.8}
  - {kind: ramp, at: [-81.5, 31.75, -7], yaw: 90, size: [6, 3.5, 7], color: e8c890}
  - {kind: model, name: arrow, at: [-86.6, 30, -2], yaw: 180}
  - {kind: model, name: kitchen_toaster, at: [-75.5, 30, -5], solid: true}
  - {kind: mover, id: toast, at: [-74.6, 37.6, -5], size: [3, 9, 8], material: cardboard, color: d89848, path: [[0, -8.5, 0]], period: 2.4, travel: returns, while: toasting}
  - {kind: lamp, at: [-77, 35, -3], color: ff6020, range: 12, brightness: 2, while: toasting}
  - {kind: model, name: jar, at: [-75, 30, 4], color: orange, solid: true}
  - {kind: model, name: kitchen_utensils, at: [-83, 46, -12]}
  - {kind: model, name: kitchen_clock, at: [-102, 44, -12]}
  - {prop: light, at: [-84, 42, 0]}

  # 13. The blind: weave the rope round both winders, and keep the night light out
  - {kind: box, at: [-61, 20.5, 0], size: [24, 41, 24], material: paint, color: 4f8f88}
  - {kind: box, at: [-61, 41.5, 0], size: [24, 1, 24]}
  - {kind: model, name: kitchen_doors, at: [-61, 18, 12], scale: 1.25, color: 5fa8a0}
  - {prop: spot, at: [-60.3, 42, 1.7]}
  - {kind: checkpoint, id: blind, at: [-69, 44, 2], yaw: 110, size: [30, 4, 9]}
  - {kind: trigger, at: [-69, 44, 0], size: [8, 4, 24], when: all, say: blind}
  - {kind: capstan, id: left_winder, at: [-60, 42, 0], radius: 0.25, turns: 5, unwind_time: 2, turning: left_turns, signal: left_wound}
  - {kind: capstan, id: right_winder, at: [-58, 42, 0], radius: 0.25, turns: 5, unwind_time: 2, turning: right_turns, signal: right_wound}
  - {kind: flame, at: [-59, 42, 0], radius: 0.45, height: 1.4, damage: 10, burn_time: 2.5}
  - {kind: logic, at: [-59, 46, -6.5], input: left_turns, input2: right_turns, signal: both_turn, visible: true}
  - {kind: logic, at: [-59, 48, -6], input: left_wound, input2: right_wound, signal: both_wound}
  - {kind: logic, id: raised, at: [-59, 49, -6], rule: count, count: 1, input: both_wound, signal: raised}
  - {kind: logic, at: [-59, 50, -6], rule: any, input: both_turn, input2: raised, signal: blind}
  - {kind: mover, at: [-59, 49, -7], size: [16, 14, 0.3], material: cloth, color: e8b860, path: [[0, 11, 0]], period: 14, travel: returns, while: blind}
  - {kind: box, at: [-68, 49, -9], size: [2, 18, 6], material: paint, color: f4ead2}
  - {kind: box, at: [-50, 49, -9], size: [2, 18, 6], material: paint, color: f4ead2}
  - {kind: box, at: [-59, 62, -9], size: [20, 12, 6.2], material: cloth, color: c8584a}
  - {kind: model, name: kitchen_window, at: [-59, 42, -11.9], scale: 0.8}
  - {kind: model, name: kitchen_porch_bulb, at: [-54, 43.5, -10], rotate: [0, 0, 70], solid: true}
  - {kind: model, name: roach, at: [-64.6, 42.6, -11.2], scale: 0.6, motion: watch}
  - {kind: model, name: roach, at: [-66, 42.6, -10.2], scale: 0.6, motion: watch}
  - {kind: lamp, at: [-59, 52, -11], beam: [0, -9, 16], width: 12, color: a8c4ff, range: 26, brightness: 1.5, while: blind}
  - {kind: model, name: mug, at: [-52.6, 42, 7], color: teal, solid: true}
  - {kind: model, name: kitchen_plates, at: [-53.4, 42, -3.4], scale: 0.5, solid: true}
  - {prop: light, at: [-57, 52, 3]}
  - {kind: trigger, at: [-59, 44, -6], size: [16, 4, 1], when: any, say: snatch}
  - {kind: finish, at: [-59, 44, -10], size: [16, 4, 3]}
