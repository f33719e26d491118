# The slime and the pill bug find the way out of a storm drain. The way runs toward +z, on piers
# that stand in the water. Soap is `slick`, and only the pill bug works a `stiff` pad.
format: 1
name: The Drain
about: A slime and a pill bug look for daylight. One sticks to ceilings, the other swings from it.
next: kitchen
gold: 75
silver: 115
bronze: 200
environment:
  ambient: 5a8490
  bounce: 3c8070
  sun: e8f4ff
  sun_strength: 0.85
  sun_from: [-0.25, 0.9, -0.3]
  fog: 0e3038
  fog_distance: 75
  contrast: 1.06
  saturation: 1.1
  motes: 70e0b0
  music: drain
  ambience: water
  reverb: 2.4
tuning:
  roll_speed: 7                         # On wet stone, neither can get up the speed to jump the swings.
  dash_speed: 10
seats:
  - {character: slime, at: [1, 0.5, 0]}
  - {character: pillbug, at: [-1, 0.5, 0]}

props:
  lantern:                              # `at` is the foot of its post.
    - {kind: cylinder, at: [0, 2, 0], radius: 0.1, height: 4, material: metal, color: black}
    - {kind: sphere, at: [0, 4.3, 0], radius: 0.36, material: glow, solid: false}
    - {kind: cylinder, at: [0, 4.68, 0], radius: 0.55, height: 0.16, material: metal, color: black, solid: false}
    - {kind: lamp, at: [0, 4.2, 0], range: 13, brightness: 0.9}
  bay:                                  # Forty units of tunnel.
    - {kind: model, name: drain_water, at: [0, -3, 0]}
    - {kind: model, name: drain_arch, at: [0, 11, -10]}
    - {kind: model, name: drain_arch, at: [0, 11, 10]}
    - {kind: model, name: drain_spout, at: [17, 9, 0], yaw: -90}
    - {kind: model, name: drain_spout, at: [-17, 13, 18], yaw: 90}
    - {kind: cylinder, at: [15.6, 15, 0], radius: 0.7, height: 40, rotate: [90, 0, 0], material: rust, color: f09848, solid: false}
    - {kind: cylinder, at: [15.6, 15, 4], radius: 0.95, height: 0.7, rotate: [90, 0, 0], material: rust, color: a07050, solid: false}
    - {kind: cylinder, at: [-15.6, 5, 0], radius: 1.1, height: 40, rotate: [90, 0, 0], material: rust, color: 68a8d8, solid: false}
    - {kind: cylinder, at: [-15.6, 5, -3], radius: 1.4, height: 0.8, rotate: [90, 0, 0], material: metal, color: grey, solid: false}
    - {kind: model, name: grating, at: [-6, 29.2, 2]}
    - {kind: model, name: roots, at: [8, 27, -9], scale: 1.3}
    - {kind: model, name: roots, at: [-10, 25, 11], yaw: 70}
    - {kind: model, name: ladder, at: [-17, -3, -16], yaw: 90}
    - {kind: model, name: valve, at: [-14.6, 5, 6], yaw: 90}
    - {kind: box, at: [16.9, 3, 0], size: [0.3, 12, 40], material: tile, color: 88c8b8, solid: false}
    - {kind: box, at: [-16.9, 3, 0], size: [0.3, 12, 40], material: tile, color: 88c8b8, solid: false}
    - {kind: model, name: leaf, at: [-9, -2.95, -8], yaw: 40, scale: 1.4}
    - {kind: model, name: leaf, at: [12, -2.95, 17], yaw: 160, scale: 1.2, color: c8482c}
    - {kind: lamp, at: [11, 0, 0], color: teal, range: 22}
    - {kind: lamp, at: [-6, 29, 2], color: white, beam: [5, -28, 3], width: 7, range: 20, brightness: 0.5}
  litter:                               # Ten units of walkway. All of it is flat enough to walk over.
    - {kind: model, name: puddle, at: [1.6, 0, 1.5], yaw: 20}
    - {kind: model, name: moss, at: [-4.7, 0, -2]}
    - {kind: model, name: moss, at: [4.7, 0, 3.2], yaw: 180}
    - {kind: model, name: leaf, at: [-2.6, 0, 2.5], yaw: 35, scale: 0.6}

entities:
  # The tunnel
  - {kind: box, at: [18, 12, 116], size: [2, 38, 280], material: brick, color: 70a8a0, solid: false}
  - {kind: box, at: [-18, 12, 116], size: [2, 38, 280], material: brick, color: 70a8a0, solid: false}
  - {kind: box, at: [0, 31, 116], size: [50, 2, 280], material: concrete, color: teal, solid: false}
  - {kind: box, at: [0, 7, -21], size: [50, 48, 2], material: brick, color: 70a8a0, solid: false}
  - {kind: box, at: [0, 7, 251], size: [50, 48, 2], material: brick, color: 70a8a0, solid: false}
  - {kind: pit, at: [0, -8.3, 115], size: [120, 10, 340]}
  - {prop: bay, at: [0, 0, 0]}
  - {prop: bay, at: [0, 0, 40]}
  - {prop: bay, at: [0, 0, 80]}
  - {prop: bay, at: [0, 0, 120]}
  - {prop: bay, at: [0, 0, 160]}
  - {prop: bay, at: [0, 0, 200]}
  - {prop: bay, at: [0, 0, 240]}
  - {kind: model, name: drain_duck, at: [10, -3, 15], yaw: -130, scale: 1.6, motion: bob}
  - {kind: model, name: drain_duck, at: [-10, -3, 52], yaw: 140, scale: 1.3, motion: bob}
  - {kind: model, name: drain_duck, at: [10, -3, 222], yaw: -150, scale: 1.5, motion: bob}
  - {kind: model, name: paper_boat, at: [-10, -3, 12], yaw: 20, scale: 1.3, motion: bob}
  - {kind: model, name: paper_boat, at: [10, -3, 200], yaw: -30, scale: 1.5, motion: bob}
  - {kind: model, name: soda_can, at: [10, -2.6, 44], rotate: [0, 0, 80], yaw: 50, scale: 1.3, motion: bob}
  - {kind: model, name: soda_can, at: [-9, -4, 224], rotate: [14, 0, 10], scale: 1.5, color: 38a048}
  - {prop: litter, at: [0, 0, 0]}
  - {prop: litter, at: [0, 0, 17], yaw: 180, color: c8482c}
  - {prop: litter, at: [0, 3.5, 29]}
  - {prop: litter, at: [0, 1.5, 56], yaw: 180, color: d8b830}
  - {prop: litter, at: [0, 6, 75]}
  - {prop: litter, at: [0, 6, 85], yaw: 180, color: c8482c}
  - {prop: litter, at: [0, 13, 97]}
  - {prop: litter, at: [0, 7, 114], yaw: 180, color: d8b830}
  - {prop: litter, at: [0, 7, 136]}
  - {prop: litter, at: [0, 7, 147], yaw: 180, color: c8482c}
  - {prop: litter, at: [0, 10, 164]}
  - {prop: litter, at: [0, 8, 192], yaw: 180, color: d8b830}
  - {prop: litter, at: [0, 1, 229]}
  - {kind: model, name: warning_edge, at: [0, 3.5, 39.6], scale: 0.6}
  - {kind: model, name: warning_edge, at: [0, 1.5, 49]}
  - {kind: model, name: warning_edge, at: [0, 10, 175.6]}
  - {kind: model, name: warning_edge, at: [0, 8, 184.8]}
  - {kind: lamp, at: [0, -1, 44], color: 40ffd0, range: 10, brightness: 1.5}

  # The sump: roll, climb and reel
  - {kind: box, at: [0, -0.5, 7], size: [10, 1, 30], material: stone, color: b8a888}
  - {kind: box, at: [0, -4, 7], size: [10, 6, 30], material: brick, color: 789080}
  - {kind: box, at: [-5.3, -0.3, 7], size: [0.6, 1.8, 30], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, -0.3, 7], size: [0.6, 1.8, 30], material: brick, color: d8b8a0}
  - {kind: box, at: [0, 0.1, -8.3], size: [11.2, 2.2, 0.6], material: brick, color: d8b8a0}
  - {kind: ramp, at: [0, 0.4, 8], size: [10, 0.8, 4], material: rust, color: 98b0b0}
  - {kind: ramp, at: [0, 0.4, 12], size: [10, 0.8, 4], yaw: 180, material: rust, color: 98b0b0}
  - {kind: trigger, at: [0, 2, 0], size: [12, 6, 8], say: hello}
  - {kind: trigger, at: [0, 2, 17], size: [12, 6, 4], say: step}
  - {prop: lantern, at: [5.3, 0.6, 4]}
  - {prop: lantern, at: [-5.3, 0.6, 18]}
  - {kind: model, name: drain_shrooms, at: [4.2, 0, 20.8], solid: true}
  - {kind: model, name: drain_shrooms, at: [-4.2, 0, 3], yaw: 70, solid: true}
  - {kind: model, name: drain_cap, at: [3.6, 0, -3], solid: true}

  # The culvert: the slime holds the roof, and the pill bug swings
  - {kind: box, at: [0, 3, 31], size: [10, 1, 18], material: stone, color: b8a888}
  - {kind: box, at: [0, -2.25, 31], size: [10, 9.5, 18], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 3.2, 31], size: [0.6, 1.8, 18], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 3.2, 31], size: [0.6, 1.8, 18], material: brick, color: d8b8a0}
  - {kind: checkpoint, id: step, at: [0, 5.5, 31], size: [12, 4, 5], stroll: true}
  - {kind: trigger, at: [0, 5.5, 31], size: [12, 4, 5], when: all, say: swing}
  - {kind: box, at: [-4, 5.75, 38.5], size: [2, 4.5, 2], material: brick}
  - {kind: box, at: [4, 5.75, 38.5], size: [2, 4.5, 2], material: brick}
  - {kind: box, at: [0, 8.6, 44.5], size: [11.2, 1.2, 15], material: stone, color: b8a888}
  - {kind: cylinder, at: [0, 8, 44.6], radius: 0.9, height: 0.06, material: glow, color: green, solid: false}
  - {kind: lamp, at: [0, 6.5, 44.6], color: green, range: 11}
  - {prop: lantern, at: [5.3, 4.1, 30]}
  - {kind: model, name: drain_shrooms, at: [-4.2, 3.5, 26], solid: true}
  - {kind: model, name: drain_shrooms, at: [3, 9.2, 38], scale: 1.5, solid: true}
  - {kind: box, at: [-4.6, 4.75, 51.4], size: [0.8, 6.5, 0.8], material: rust, color: f09848}
  - {kind: box, at: [4.6, 4.75, 51.4], size: [0.8, 6.5, 0.8], material: rust, color: f09848}

  # The bar of soap: the pill bug bounces up, and reels the slime
  - {kind: box, at: [0, 1, 58.3], size: [10, 1, 19.4], material: tile, color: e8e0c0}
  - {kind: box, at: [0, -3.25, 58.3], size: [10, 7.5, 19.4], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 1.2, 58.3], size: [0.6, 1.8, 19.4], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 1.2, 58.3], size: [0.6, 1.8, 19.4], material: brick, color: d8b8a0}
  - {kind: checkpoint, id: culvert, at: [0, 3.5, 56], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 3.5, 56], size: [12, 4, 5], when: all, say: soap}
  - {kind: pad, at: [0, 1.52, 64.2], lift: 18, boost: 6, stiff: true}
  - {kind: box, at: [0, 1, 68.5], size: [11.2, 10, 1], slick: true}
  - {prop: lantern, at: [-5.3, 2.1, 62]}
  - {kind: model, name: drain_cap, at: [-3.6, 1.5, 60], color: blue, solid: true}

  # The weir: the slime holds the wall, and the pill bug is the shot
  - {kind: box, at: [0, 5.5, 79.5], size: [10, 1, 21], material: stone, color: b8a888}
  - {kind: box, at: [0, -1, 79.5], size: [10, 12, 21], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 5.7, 79.5], size: [0.6, 1.8, 21], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 5.7, 79.5], size: [0.6, 1.8, 21], material: brick, color: d8b8a0}
  - {kind: checkpoint, id: soap, at: [0, 8, 77], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 8, 77], size: [12, 4, 5], when: all, say: catapult}
  - {kind: box, at: [0, 2.5, 90.5], size: [11.2, 19, 1], material: brick}
  - {kind: box, at: [0, 12.5, 90.5], size: [11.2, 1, 1], slick: true}
  - {kind: cylinder, at: [0, 11.3, 90], radius: 0.6, height: 0.06, rotate: [90, 0, 0], material: glow, color: green, solid: false}
  - {prop: lantern, at: [5.3, 6.6, 84]}
  - {kind: model, name: drain_shrooms, at: [-4.1, 6, 88.8], scale: 1.3, solid: true}

  # The crust: slam through
  - {kind: box, at: [0, 12.5, 97.5], size: [10, 1, 13], material: stone, color: b8a888}
  - {kind: box, at: [0, 2.5, 97.5], size: [10, 19, 13], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 12.7, 97.5], size: [0.6, 1.8, 13], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 12.7, 97.5], size: [0.6, 1.8, 13], material: brick, color: d8b8a0}
  - {kind: checkpoint, id: weir, at: [0, 15, 99], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 15, 99], size: [12, 4, 5], when: all, say: crust}
  - {kind: box, at: [-3.5, 12.7, 106], size: [3, 0.6, 4], material: stone, color: b8a888}
  - {kind: box, at: [3.5, 12.7, 106], size: [3, 0.6, 4], material: stone, color: b8a888}
  - {kind: crust, id: crust, at: [0, 12.7, 106], size: [4, 0.6, 4]}
  - {kind: box, at: [0, 15.2, 108.5], size: [14, 5.6, 1], slick: true}
  - {kind: box, at: [5.7, 12.3, 105], size: [0.2, 11.4, 6], material: glass}
  - {kind: box, at: [-5.7, 12.3, 105], size: [0.2, 11.4, 6], material: glass}
  - {kind: box, at: [11.3, 5, 108.5], size: [11.4, 16, 0.9], material: brick, color: 789080}
  - {kind: box, at: [-11.3, 5, 108.5], size: [11.4, 16, 0.9], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 13, 106], size: [0.6, 1.2, 4], material: brick, color: d8b8a0}
  - {kind: box, at: [-5.3, 10, 108.5], size: [0.6, 4.8, 0.6], material: rust, color: f09848}
  - {kind: box, at: [5.3, 13, 106], size: [0.6, 1.2, 4], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 10, 108.5], size: [0.6, 4.8, 0.6], material: rust, color: f09848}
  - {prop: lantern, at: [-5.3, 13.6, 102]}
  - {kind: model, name: drain_cap, at: [3.4, 13, 94], color: yellow, solid: true}

  # The toy track: the top of the loop opens the gate
  - {kind: box, at: [0, 6.5, 130], size: [10, 1, 52], material: stone, color: b8a888}
  - {kind: box, at: [0, -0.5, 130], size: [10, 13, 52], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 6.7, 130], size: [0.6, 1.8, 52], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 6.7, 130], size: [0.6, 1.8, 52], material: brick, color: d8b8a0}
  - {kind: checkpoint, id: cellar, at: [0, 9, 117], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 9, 117], size: [12, 4, 5], when: all, say: loop}
  - {kind: pad, at: [-1.1, 7.01, 126], radius: 1, lift: 0, boost: 19, stiff: true}
  - {kind: loop, id: loop, at: [0, 7, 129], radius: 2.3}
  - {kind: trigger, at: [0, 11.1, 129], size: [1.6, 0.6, 0.8], signal: sluice, say: opened}
  - {kind: sphere, at: [0, 12.1, 129], radius: 0.3, material: glow, color: yellow, solid: false}
  - {kind: cylinder, at: [3.4, 7.01, 128.4], radius: 0.6, height: 0.04, material: glow, color: green, solid: false}
  - {kind: gate, id: sluice, at: [0, 9.5, 142], size: [10, 5, 0.3], on: sluice}
  - {kind: box, at: [-6.5, 4, 142], size: [3, 16, 1.2], slick: true}
  - {kind: box, at: [6.5, 4, 142], size: [3, 16, 1.2], slick: true}
  - {kind: box, at: [0, 14.5, 142], size: [16, 5, 1.2], slick: true}
  - {prop: lantern, at: [5.3, 7.6, 122]}
  - {prop: lantern, at: [-5.3, 7.6, 136]}
  - {kind: model, name: drain_shrooms, at: [4.2, 7, 111], solid: true}
  - {kind: model, name: drain_shrooms, at: [-4.2, 7, 139.5], solid: true}

  # The sponges: bounce up together
  - {kind: checkpoint, id: track, at: [0, 9, 147], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 9, 147], size: [12, 4, 5], when: all, say: bounce}
  - {kind: pad, at: [-1.5, 7.02, 152.8], lift: 16, boost: 6}
  - {kind: pad, at: [1.5, 7.02, 152.8], lift: 16, boost: 6}
  - {kind: box, at: [0, 3, 156.5], size: [20, 14, 1], slick: true}
  - {kind: box, at: [0, 9.5, 166.5], size: [10, 1, 19], material: stone, color: b8a888}
  - {kind: box, at: [0, 1, 166.5], size: [10, 16, 19], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 9.7, 166.5], size: [0.6, 1.8, 19], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 9.7, 166.5], size: [0.6, 1.8, 19], material: brick, color: d8b8a0}
  - {prop: lantern, at: [5.3, 10.6, 161]}

  # The main: out along a round pipe, and swing again
  - {kind: checkpoint, id: sponges, at: [0, 12, 167], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 12, 167], size: [12, 4, 5], when: all, say: main}
  - {kind: cylinder, at: [0, 12.6, 172.5], radius: 0.8, height: 5.2, material: rust, color: f09848}
  - {kind: sphere, at: [0, 15.2, 172.5], radius: 1, material: rust, color: a07050}
  - {kind: cylinder, at: [0, 15.2, 180.5], radius: 0.8, height: 16, rotate: [90, 0, 0], material: rust, color: f09848}
  - {kind: cylinder, at: [0, 15.2, 180.5], radius: 0.83, height: 0.5, rotate: [90, 0, 0], material: glow, color: green, solid: false}
  - {kind: sphere, at: [0, 15.2, 188.5], radius: 1, material: rust, color: a07050}
  - {kind: cylinder, at: [0, 22.6, 188.5], radius: 0.8, height: 14.8, material: rust, color: f09848}
  - {kind: box, at: [0, 7.5, 192.2], size: [10, 1, 15.6], material: tile, color: e8e0c0}
  - {kind: box, at: [0, 0, 192.2], size: [10, 14, 15.6], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 7.7, 192.2], size: [0.6, 1.8, 15.6], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 7.7, 192.2], size: [0.6, 1.8, 15.6], material: brick, color: d8b8a0}
  - {prop: lantern, at: [-5.3, 8.6, 190]}
  - {kind: model, name: drain_shrooms, at: [4.2, 10, 174.5], solid: true}

  # The outfall: down the spillway and into the light
  - {kind: checkpoint, id: main, at: [0, 10, 194], size: [12, 4, 5]}
  - {kind: trigger, at: [0, 10, 194], size: [12, 4, 5], when: all, say: outfall}
  - {kind: ramp, at: [0, 4.5, 211], size: [10, 7, 22], yaw: 180, material: stone, color: b8a888}
  - {kind: box, at: [0, 0.5, 225], size: [10, 1, 50], material: stone, color: b8a888}
  - {kind: box, at: [0, -3.5, 225], size: [10, 7, 50], material: brick, color: 789080}
  - {kind: box, at: [-5.3, 0.7, 225], size: [0.6, 1.8, 50], material: brick, color: d8b8a0}
  - {kind: box, at: [5.3, 0.7, 225], size: [0.6, 1.8, 50], material: brick, color: d8b8a0}
  - {kind: ramp, at: [-5.3, 5.1, 211], size: [0.6, 7, 22], yaw: 180, material: brick, color: d8b8a0}
  - {kind: ramp, at: [5.3, 5.1, 211], size: [0.6, 7, 22], yaw: 180, material: brick, color: d8b8a0}
  - {kind: box, at: [0, 6.5, 249.15], size: [11.2, 11, 0.5], visible: false, slick: true}
  - {kind: cylinder, at: [0, 7, 249.8], radius: 8, height: 0.3, rotate: [90, 0, 0], material: glow, solid: false}
  - {kind: model, name: drain_arch, at: [0, 7, 249], scale: 0.5}
  - {kind: lamp, at: [0, 8, 247], beam: [0, -5, -24], width: 12, range: 30, brightness: 1.4}
  - {kind: box, at: [0, 1.02, 243.5], size: [10, 0.04, 11], material: grass, solid: false}
  - {kind: model, name: drain_shrooms, at: [-4, 1, 230], solid: true}
  - {kind: finish, at: [0, 3, 238], size: [10, 4, 2], stroll: true}

  # The crumbs
  - {kind: crumb, id: crumb1, at: [-3.6, 9.8, 37.6]}
  - {kind: crumb, id: crumb2, at: [5.45, 2.6, 80]}
  - {kind: crumb, id: crumb3, at: [3.6, 12.2, 156]}
