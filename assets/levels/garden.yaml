# Pip and Bertha cross a flooded garden. The way goes toward +z along the beds, turns over the
# patio, and comes back along the fence. The clothes line swings it into the middle, where it climbs
# over the patio to the attic. A plate with `weight: 2` wants Bertha.
format: 1
name: The Garden
about: A spider and a pill bug cross the garden after the rain. He is light and she is not, and the wind is getting up.
next: attic
gold: 220
silver: 320
bronze: 530
environment:
  sky: 3f8fe8
  clouds: 0.45
  fog: cfe6f2
  fog_distance: 330
  ambient: 94acd0
  bounce: 8ca868
  sun: fff0d0
  sun_strength: 1.55
  sun_from: [-0.5, 0.75, -0.45]
  saturation: 1.12
  contrast: 1.04
  motes: fff4b0
  music: garden
  ambience: birds
  reverb: 0.2
seats:
  - {character: spider, at: [1, 0.5, -45]}
  - {character: pillbug, at: [-1, 0.5, -45]}

props:
  gateway:                              # Boards on both sides of a gate that is 6 wide.
    - {kind: box, at: [6.2, 1, 0], size: [6.4, 6, 0.5], visible: false}
    - {kind: box, at: [-6.2, 1, 0], size: [6.4, 6, 0.5], visible: false}
    - {kind: model, name: garden_pickets, at: [0, 0, 0]}
  dead_leaf:                            # `at` is the middle of its top.
    - {kind: crumble, at: [0, -0.15, 0], size: [4.8, 0.3, 4.4], hold_time: 2.4}
    - {kind: model, name: garden_ribs, at: [0, 0, 0]}
  border:                               # Flowers that stand in the water. `color` is the tulips'.
    - {kind: model, name: garden_blades, at: [0, 0, -5], motion: sway}
    - {kind: model, name: garden_tulip, at: [1, 0, -2], motion: sway}
    - {kind: model, name: garden_tulip, at: [-1, 0, 1.5], scale: 0.8, yaw: 50, motion: sway}
    - {kind: model, name: flower, at: [1.5, 0, 5], scale: 1.5, yaw: 200, color: white, motion: sway}
    - {kind: model, name: garden_blades, at: [-0.5, 0, 4], scale: 0.8, yaw: 70, motion: sway}
    - {kind: model, name: garden_bush, at: [0, -2.4, 0], scale: 0.45}
  planter:                              # A big pot of tulips, out of reach.
    - {kind: model, name: garden_pot, at: [0, 0, 0], scale: 1.9, color: d8703c}
    - {kind: model, name: garden_tulip, at: [1.5, 7.5, 0], scale: 0.8, motion: sway}
    - {kind: model, name: garden_tulip, at: [-1.3, 7.5, 1.3], scale: 0.65, yaw: 80, motion: sway}
    - {kind: model, name: garden_tulip, at: [-0.5, 7.5, -1.8], scale: 0.9, yaw: 160, motion: sway}
  stilts:                               # Under a deck. `at` is the middle of its underside.
    - {kind: box, at: [5.5, -10, 0], size: [1.2, 20, 1.2], color: b88858}
    - {kind: box, at: [-5.5, -10, 0], size: [1.2, 20, 1.2], color: b88858}
    - {kind: box, at: [0, -0.5, 0], size: [12.6, 1, 0.8], color: b88858}
  hedge:                                # Eighty units of the garden's edge, along x.
    - {kind: model, name: fence, at: [-20, 0, 0]}
    - {kind: model, name: fence, at: [20, 0, 0]}
    - {kind: model, name: garden_bush, at: [-28, 0, 9], scale: 1.2}
    - {kind: model, name: garden_bush, at: [2, 0, -10], scale: 2.2, yaw: 40, color: white}
    - {kind: model, name: garden_bush, at: [26, 0, 8], yaw: 120, color: yellow}
    - {kind: box, at: [0, -0.2, 0], size: [84, 1, 30], material: grass, solid: false}

entities:
  # The flooded lawn
  - {kind: box, at: [24, -4.5, 30], size: [400, 1, 400], material: water, color: 4a9ca8, solid: false}
  - {kind: pit, at: [24, -9.3, 30], size: [400, 10, 400]}
  - {prop: hedge, at: [-42, -4, -30], yaw: 90}
  - {prop: hedge, at: [-42, -4, 54], yaw: 90, color: red}
  - {prop: hedge, at: [88, -4, -30], yaw: -90, color: purple}
  - {prop: hedge, at: [88, -4, 54], yaw: -90}
  - {prop: hedge, at: [-15, -3.9, -85]}
  - {prop: hedge, at: [65, -3.8, -85], color: orange}
  - {kind: model, name: garden_tree, at: [-70, -4, 70]}
  - {kind: model, name: garden_tree, at: [112, -4, 10], yaw: 50, scale: 1.2}
  - {kind: model, name: garden_tree, at: [50, -4, -115], yaw: 100}
  - {kind: model, name: garden_tree, at: [-75, -4, -40], scale: 0.8}
  - {kind: model, name: garden_tree, at: [105, -4, 120], scale: 0.9}
  - {kind: model, name: garden_gnome, at: [-20, -4, 28], yaw: 125}
  - {kind: model, name: garden_can, at: [-17, -4, -16], yaw: 60}
  - {kind: model, name: garden_can, at: [62, -4, 46], yaw: -140, color: e8b030, scale: 1.2}
  - {kind: model, name: garden_lily, at: [-10, -4, -36], motion: bob}
  - {kind: model, name: garden_lily, at: [11, -4, -26], motion: bob, color: white}
  - {kind: model, name: garden_lily, at: [13, -4, 8], motion: bob}
  - {kind: model, name: garden_lily, at: [35, -4, 36], motion: bob, color: white}
  - {kind: model, name: garden_lily, at: [19, -4, 56], motion: bob}
  - {kind: model, name: garden_lily, at: [34, -4, 4], motion: bob}
  - {kind: model, name: garden_lily, at: [14, -4, -40], motion: bob}
  - {kind: model, name: garden_lily, at: [38, -4, -40], motion: bob, color: yellow}
  - {kind: model, name: garden_lily, at: [-12, -4, 10], motion: bob}
  - {kind: model, name: garden_lily, at: [36, -4, 52], motion: bob}
  - {kind: model, name: garden_lily, at: [12, -4, 82], motion: bob, color: white}

  # The path: each holds the gate for the other
  - {kind: box, at: [0, -0.5, -16.5], size: [12, 1, 73], material: stone, color: d8c8a8}
  - {kind: box, at: [0, -3, -16.5], size: [12, 4, 73], material: brick, color: c88868}
  - {kind: box, at: [6.3, -0.2, -16.5], size: [0.6, 1.6, 73], material: brick, color: e8a078}
  - {kind: box, at: [-6.3, -0.2, -16.5], size: [0.6, 1.6, 73], material: brick, color: e8a078}
  - {kind: box, at: [0, -0.2, -53.3], size: [13.2, 1.6, 0.6], material: brick, color: e8a078}
  - {kind: trigger, at: [0, 2, -45], size: [12, 6, 6], say: hello}
  - {kind: plate, at: [-1.5, 0.1, -38.5], weight: 2, signal: path_near}
  - {kind: plate, at: [1.5, 0.1, -34], signal: path_far}
  - {kind: logic, at: [0, 5, -36], rule: any, input: path_near, input2: path_far, signal: path_open}
  - {kind: gate, id: path_gate, at: [0, 2, -36], size: [6, 4, 0.3], while: path_open}
  - {prop: gateway, at: [0, 0, -36]}
  - {kind: model, name: garden_outfall, at: [12.5, 0, -40], yaw: -125}
  - {kind: model, name: garden_gob, at: [11.4, 0, -40.8], scale: 2, yaw: -125, motion: watch}
  - {kind: model, name: garden_puddle, at: [-3, 0, -43]}
  - {kind: model, name: garden_puddle, at: [3.4, 0, -48], yaw: 100}
  - {kind: model, name: garden_pot, at: [-4.4, 0, -50.8], scale: 0.6, solid: true}
  - {prop: border, at: [-11, -4, -44], color: red}
  - {kind: model, name: garden_toadstool, at: [-12, -4, -32], scale: 1.1}

  # The pots: two plates a rope's length apart, with a pot in the way, and then a brick
  - {kind: checkpoint, id: path, at: [0, 2, -30.5], size: [13, 4, 3]}
  - {kind: trigger, at: [0, 2, -30.5], size: [13, 4, 3], when: all, say: pots}
  - {kind: model, name: garden_pot, at: [0, 0, -25.8], scale: 0.75, solid: true}
  - {kind: plate, at: [2.9, 0.1, -22], size: [1.8, 0.2, 1.8], signal: pot_left}
  - {kind: plate, at: [-2.9, 0.1, -22], size: [1.8, 0.2, 1.8], signal: pot_right}
  - {kind: logic, at: [4.6, 2.4, -19.9], yaw: 180, input: pot_left, input2: pot_right, signal: pot_both, visible: true}
  - {kind: gate, id: pot_gate, at: [0, 2, -19.5], size: [6, 4, 0.3], on: pot_both}
  - {prop: gateway, at: [0, 0, -19.5]}
  - {kind: trigger, at: [0, 2, -16], size: [13, 4, 3], when: all, say: brick}
  - {kind: box, at: [0, 0.55, -14.2], size: [1.2, 1.1, 1.6], material: brick, color: e8a078}
  - {kind: box, at: [0, 1.1, -9.8], size: [1.2, 2.2, 7.2], material: brick, color: e08060}
  - {kind: plate, at: [1.6, 0.1, -7.6], size: [1.8, 0.2, 1.8], signal: brick_left}
  - {kind: plate, at: [-1.6, 0.1, -7.6], size: [1.8, 0.2, 1.8], signal: brick_right}
  - {kind: logic, at: [4.6, 2.4, -6.4], yaw: 180, input: brick_left, input2: brick_right, signal: brick_both, visible: true}
  - {kind: gate, id: brick_gate, at: [0, 2.5, -6], size: [6, 5, 0.3], on: brick_both}
  - {prop: gateway, at: [0, 0, -6]}
  - {prop: border, at: [12, -4, -28], color: yellow, yaw: 180}
  - {prop: border, at: [-12, -4, -24], color: purple}
  - {kind: model, name: garden_tulip, at: [0, 3.2, -25.8], scale: 0.4, color: yellow, motion: sway}
  - {kind: model, name: garden_puddle, at: [3.6, 0, -14], yaw: 40}
  - {prop: planter, at: [14, -4, -11], color: red}
  - {kind: model, name: garden_snail, at: [-6.3, 0.6, -12], scale: 0.6}

  # The pulley: Bertha takes the rope over the cane, and rolls on to hoist Pip to the bell
  - {kind: checkpoint, id: pots, at: [0, 2, -2.5], size: [13, 4, 3]}
  - {kind: trigger, at: [0, 2, -2.5], size: [13, 4, 3], when: all, say: hoist}
  - {kind: pad, at: [0, 0.02, 1.8], lift: 16.5, boost: 5, stiff: true}
  - {kind: cylinder, at: [0, 3.7, 4.6], radius: 0.25, height: 14, rotate: [0, 0, 90], color: e8d070}
  - {kind: cylinder, at: [6.3, 2.4, 5.1], radius: 0.25, height: 4.8, color: e8d070}
  - {kind: cylinder, at: [-6.3, 2.4, 5.1], radius: 0.25, height: 4.8, color: e8d070}
  - {kind: trigger, at: [0, 2.9, 4.2], size: [3, 1, 2], marked: true, once: false, signal: cane_bell}
  - {kind: plate, at: [0, 0.1, 8.4], size: [3, 0.2, 3], weight: 2, signal: cane_plate}
  - {kind: logic, at: [4.6, 2.4, 10.6], yaw: 180, input: cane_bell, input2: cane_plate, signal: cane_both, visible: true}
  - {kind: gate, id: cane_gate, at: [0, 2, 11], size: [6, 4, 0.3], on: cane_both}
  - {prop: gateway, at: [0, 0, 11]}
  - {kind: model, name: garden_bell, at: [0, 3.5, 4.5], scale: 0.8, motion: sway}
  - {prop: border, at: [-11, -4, 2], color: orange}
  - {prop: border, at: [11.5, -4, 1], color: f078a8, yaw: 180}

  # The step: Bertha is the lift's counterweight, and Pip reels her up after
  - {kind: checkpoint, id: cane, at: [0, 2, 14.5], size: [13, 4, 3]}
  - {kind: trigger, at: [0, 2, 14.5], size: [13, 4, 3], when: all, say: lift}
  - {kind: plate, at: [-1.6, 0.1, 18.2], weight: 2, linger: 1, signal: lift}
  - {kind: mover, id: lift, at: [1.7, -0.14, 18.5], size: [2.8, 0.4, 2.8], path: [[0, 3.6, 0]], period: 6, travel: returns, while: lift, material: wood, color: f0c040}
  - {kind: model, name: garden_puddle, at: [-3.8, 0, 14.5]}
  - {prop: planter, at: [-13, -4, 17], color: yellow}
  - {kind: model, name: garden_toadstool, at: [11, -4, 17], scale: 1.3}
  - {kind: model, name: garden_toadstool, at: [10, -4, 22], scale: 0.8, color: orange}

  # The berry bed: sweep the berries up the bank and into the trough
  - {kind: box, at: [0, 3.1, 31], size: [12, 1, 22], material: soil, color: b08860}
  - {kind: box, at: [0, -1.2, 38.5], size: [12, 7.6, 37], color: b88858}
  - {kind: box, at: [6.3, 3.6, 38.5], size: [0.6, 3.6, 37], color: d8a868}
  - {kind: box, at: [-6.3, 3.6, 38.5], size: [0.6, 3.6, 37], color: d8a868}
  - {kind: checkpoint, id: bed, at: [0, 5.6, 24], size: [13, 4, 4]}
  - {kind: trigger, at: [0, 5.6, 24], size: [13, 4, 4], when: all, say: berries}
  - {kind: marble, at: [3.3, 4.05, 30], radius: 0.45, weight: 4, color: e02838}
  - {kind: marble, at: [2.1, 4.05, 30.6], radius: 0.45, weight: 4, color: e02838}
  - {kind: marble, at: [-2.1, 4.05, 30.6], radius: 0.45, weight: 4, color: 4858d8}
  - {kind: marble, at: [-3.3, 4.05, 30], radius: 0.45, weight: 4, color: 4858d8}
  - {kind: ramp, at: [0, 4, 35.5], size: [12, 0.8, 7], material: soil, color: b08860}
  - {kind: plate, id: trough, at: [0, 3.9, 40.2], size: [12, 0.6, 2.4], weight: 16, signal: picked}
  - {kind: box, at: [0, 3.5, 49.2], size: [12, 1.8, 15.6], material: grass}
  - {kind: gate, id: berry_gate, at: [0, 6.4, 44.5], size: [6, 4, 0.3], on: picked}
  - {prop: gateway, at: [0, 4.4, 44.5]}
  - {kind: model, name: garden_bush, at: [-14, -2, 38], color: e02838, scale: 0.95}
  - {kind: model, name: garden_bush, at: [13, -1, 34], color: 4858d8, scale: 0.75}
  - {kind: model, name: garden_vine, at: [8.4, -4, 27], scale: 0.7, motion: sway}
  - {kind: model, name: garden_vine, at: [-8.6, -4, 29], scale: 0.75, yaw: 90, motion: sway}
  - {kind: model, name: garden_sunflower, at: [-11, -4, 49], yaw: 140, motion: sway}

  # The wall: Bertha bounces over the roller, and her fall hoists Pip
  - {kind: checkpoint, id: berries, at: [0, 6.4, 48], size: [13, 4, 4]}
  - {kind: trigger, at: [0, 6.4, 48], size: [13, 4, 4], when: all, say: pulley}
  - {kind: pad, at: [0, 4.42, 53.4], lift: 17.5, boost: 5.5, stiff: true}
  - {kind: box, at: [0, 1.5, 57], size: [18, 13, 0.8], material: brick, color: e09070}
  - {kind: cylinder, at: [0, 8, 57], radius: 0.55, height: 19, rotate: [0, 0, 90], color: e8d070}
  - {kind: model, name: garden_sunflower, at: [12, -4, 51], yaw: -160, scale: 0.85, motion: sway}
  - {kind: model, name: garden_snail, at: [-8, 1.6, 56.6], rotate: [-90, 0, 0], scale: 0.5}

  # The patio: pull out the stake, and cross the plank between gusts
  - {kind: box, at: [2, 2.5, 65.7], size: [16, 1, 16.6], material: tile, color: e8c8a0}
  - {kind: box, at: [2, -1.5, 65.7], size: [16, 7, 16.6], material: brick, color: c88868}
  - {kind: box, at: [-6.3, 2.8, 65.7], size: [0.6, 1.6, 16.6], material: brick, color: e8a078}
  - {kind: box, at: [1.7, 2.8, 74.3], size: [16.6, 1.6, 0.6], material: brick, color: e8a078}
  - {kind: checkpoint, id: wall, at: [-1, 5, 63.5], size: [8, 4, 22], yaw: 90}
  - {kind: trigger, at: [0, 5, 63.5], size: [18, 4, 8], when: all, say: stake}
  - {kind: topple, id: stake, at: [4.5, 3, 69.5], yaw: 90, size: [0.6, 4, 0.25], lean: 0, seconds: 0.8, pull: true, signal: unpegged, color: orange}
  - {kind: topple, id: bridge, at: [9.6, 3, 65], yaw: 90, size: [3.4, 17.4, 0.2], on: unpegged, color: d8a868}
  - {kind: logic, at: [18, 8, 74], rule: not, input: blown, signal: gust}
  - {kind: logic, at: [18, 9, 74], rule: delay, input: gust, seconds: 2, signal: blown}
  - {kind: fan, id: gust, at: [18, 4, 72], yaw: 180, size: [14, 6, 14], speed: 20, while: gust}
  - {kind: trigger, at: [11, 5, 65], size: [1.5, 4, 4], say: gusts}
  - {kind: crumb, at: [18, 0.2, 59.5]}
  - {kind: model, name: garden_puddle, at: [-2, 3, 68]}
  - {kind: model, name: garden_pot, at: [-3.8, 3, 72], scale: 0.6, solid: true}
  - {prop: planter, at: [4, -4, 81], color: purple}
  - {prop: border, at: [-11, -4, 66], color: red}
  - {kind: box, at: [18, 1, 72.7], size: [14.6, 13, 0.8], material: paint, color: 58a890}

  # The gale: take turns as the anchor, up to two plates a rope's length apart
  - {kind: box, at: [38.5, 2.5, 66], size: [25, 1, 12], material: tile, color: e8c8a0}
  - {kind: box, at: [38.5, -1.5, 66], size: [25, 7, 12], material: brick, color: c88868}
  - {kind: box, at: [38.5, 2.8, 72.3], size: [25, 1.6, 0.6], material: brick, color: e8a078}
  - {kind: box, at: [30.8, 1, 59.7], size: [9.6, 11, 0.6], material: brick, color: e8a078}
  - {kind: checkpoint, id: plank, at: [29.5, 5, 65], size: [15, 4, 4], yaw: 90}
  - {kind: trigger, at: [29.5, 5, 65], size: [4, 4, 15], when: all, say: gale}
  - {kind: fan, at: [50.8, 6, 66], yaw: -90, size: [12, 7, 18], speed: 22, while: blowing}
  - {kind: plate, at: [48.5, 3.1, 66.5], size: [2.4, 0.2, 2.4], weight: 2, signal: gale_near}
  - {kind: plate, at: [43.8, 3.1, 63.6], size: [2.4, 0.2, 2.4], signal: gale_far}
  - {kind: logic, at: [40.5, 5.5, 60.5], input: gale_near, input2: gale_far, signal: gale_both, visible: true}
  - {kind: logic, at: [40, 9, 60], rule: count, count: 1, input: gale_both, signal: calm}
  - {kind: logic, at: [41, 9, 60], rule: not, input: calm, signal: blowing}
  - {kind: box, at: [51.5, 2.5, 66], size: [1, 15, 13], material: paint, color: e8e4d8}
  - {kind: gate, id: gale_gate, at: [45, 5, 59.7], size: [6, 4, 0.3], on: calm}
  - {prop: gateway, at: [45, 3, 59.7]}
  - {kind: model, name: garden_puddle, at: [35, 3, 63]}
  - {kind: model, name: garden_puddle, at: [41, 3, 69.5], yaw: 120}
  - {prop: planter, at: [34, -4, 78], color: yellow}
  - {prop: planter, at: [45, -4, 78], color: red}
  - {kind: model, name: garden_sunflower, at: [57, -4, 69], yaw: -90, motion: sway}

  # The vent: Bertha's plate starts it, and Pip is her kite
  - {kind: box, at: [45, 2.5, 53.5], size: [12, 1, 13], material: stone, color: d8c8a8}
  - {kind: box, at: [45, -1.5, 53.5], size: [12, 7, 13], material: brick, color: c88868}
  - {kind: box, at: [38.7, 2.8, 53.2], size: [0.6, 1.6, 12.4], material: brick, color: e8a078}
  - {kind: box, at: [51.3, 2.8, 53.2], size: [0.6, 1.6, 12.4], material: brick, color: e8a078}
  - {kind: checkpoint, id: gale, at: [45, 5, 55], size: [13, 4, 4], yaw: 180}
  - {kind: trigger, at: [45, 5, 55], size: [13, 4, 4], when: all, say: kite}
  - {kind: plate, at: [43.4, 3.1, 48.2], weight: 2, linger: 1.5, signal: vent}
  - {kind: fan, at: [46, 3, 48.5], rotate: [-90, 0, 0], size: [3, 3, 7], speed: 26, while: vent}
  - {kind: crumb, at: [44.4, 5.6, 53.4]}
  - {kind: model, name: garden_puddle, at: [48.5, 3, 56]}
  - {prop: border, at: [56, -3, 55], color: orange}
  - {kind: model, name: garden_sunflower, at: [34, -4, 46], yaw: 30, scale: 0.8, motion: sway}

  # The glide: a conker holds the plate, and with Pip aloft in the updraught, Bertha hardly falls
  - {kind: box, at: [45, 6.3, 41], size: [12, 1, 12], material: grass}
  - {kind: box, at: [45, 0.4, 41], size: [12, 10.8, 12], color: b88858}
  - {kind: checkpoint, id: vent, at: [45, 8.8, 43.5], size: [13, 4, 4], yaw: 180}
  - {kind: trigger, at: [45, 8.8, 43.5], size: [13, 4, 4], when: all, say: glide}
  - {kind: marble, id: conker, at: [42, 7.35, 40.4], radius: 0.55, weight: 4, color: 8a4420}
  - {kind: plate, id: saucer, at: [49.3, 6.9, 40.4], size: [3, 0.2, 3], weight: 2, linger: 0.5, signal: thermal}
  - {kind: ramp, at: [47.1, 6.9, 40.4], size: [3.6, 0.2, 1.4], yaw: 90, material: tile, color: d8703c}
  - {kind: box, at: [50.9, 7.3, 41], size: [0.4, 1, 12], material: cloth, color: 68a048}
  - {kind: box, at: [49.4, 6.95, 42.05], size: [2.6, 0.3, 0.3], material: tile, color: d8703c}
  - {kind: box, at: [49.4, 6.95, 38.75], size: [2.6, 0.3, 0.3], material: tile, color: d8703c}
  - {kind: box, at: [39.1, 7.3, 41], size: [0.4, 1, 12], material: cloth, color: 68a048}
  - {kind: fan, at: [45, -2, 29.5], rotate: [-90, 0, 0], size: [11, 15, 18], speed: 30, while: thermal}
  - {prop: planter, at: [58, -4, 32], color: f078a8}
  - {kind: model, name: garden_vine, at: [36, -4, 28], motion: sway, scale: 0.8}
  - {kind: model, name: garden_sunflower, at: [56, -4, 22], yaw: -30, motion: sway}

  # The fence: swing from web to web, each the anchor in turn
  - {kind: box, at: [45, 5, 17], size: [12, 1, 12], material: grass}
  - {kind: box, at: [45, -0.25, 17], size: [12, 9.5, 12], color: b88858}
  - {kind: checkpoint, id: glide, at: [45, 7.5, 16], size: [15, 4, 5], yaw: 160}
  - {kind: trigger, at: [45, 7.5, 16], size: [13, 4, 5], when: all, say: webs}
  - {kind: pad, at: [45, 5.52, 12.4], yaw: 180, lift: 15, boost: 9, stiff: true}
  - {kind: web, at: [45, 9.4, 6], radius: 1.4}
  - {kind: web, at: [45, 6, 2.1], radius: 1.5}
  - {kind: web, at: [45, 5, -3], radius: 1.5}
  - {kind: web, at: [45, 3.8, -8.2], radius: 1.5}
  - {kind: model, name: fence, at: [53, -4, -2], yaw: -90, scale: 1.2}
  - {kind: box, at: [45, 12.9, -1], size: [1, 0.8, 20], material: paint, color: f8f0dc}
  - {kind: box, at: [49, 12.9, 8], size: [8, 0.7, 0.8], material: paint, color: f8f0dc}
  - {kind: box, at: [49, 12.9, -10], size: [8, 0.7, 0.8], material: paint, color: f8f0dc}
  - {kind: cylinder, at: [45, 11.6, 6], radius: 0.03, height: 1.8, material: glow, color: white, solid: false}
  - {kind: cylinder, at: [45, 9.9, 2.1], radius: 0.03, height: 5.2, material: glow, color: white, solid: false}
  - {kind: cylinder, at: [45, 9.4, -3], radius: 0.03, height: 6.2, material: glow, color: white, solid: false}
  - {kind: cylinder, at: [45, 8.8, -8.2], radius: 0.03, height: 7.4, material: glow, color: white, solid: false}
  - {prop: border, at: [35, -4, 14], color: purple}

  # The clothes line: two plates send its hook up under the rope, and round
  - {kind: ramp, at: [45, -2.8, -6], size: [12, 2.4, 10], yaw: 180, material: soil, color: b08860}
  - {kind: box, at: [45, -2.1, -21], size: [12, 1, 20], material: stone, color: d8c8a8}
  - {kind: box, at: [45, -3.8, -21], size: [12, 2.4, 20], material: brick, color: c88868}
  - {kind: checkpoint, id: fence, at: [45, 0.4, -15], size: [13, 4, 4], yaw: 180}
  - {kind: trigger, at: [45, 0.4, -15], size: [13, 4, 4], when: all, say: line}
  - {kind: plate, at: [42.3, -1.5, -24.6], size: [1.8, 0.2, 1.8], signal: line_inner}
  - {kind: plate, at: [47.7, -1.5, -24.6], size: [1.8, 0.2, 1.8], signal: line_outer}
  - {kind: logic, at: [45, 9, -22], input: line_inner, input2: line_outer, signal: line_both}
  - {kind: logic, at: [45, 10, -22], rule: timer, input: line_both, seconds: 15, signal: hoist}
  - {kind: mover, id: hook, at: [34.5, -2.2, -22], yaw: 90, offset: [0, 0, 10.5], rotate: [0, 0, -15], shape: hook, size: [2.6, 1.6, 0.25], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist}
  - {kind: mover, at: [34.5, -2.2, -22], yaw: 90, offset: [-1.05, 6.2, 10.5], size: [0.25, 10.3, 0.25], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist}
  - {kind: mover, at: [34.5, 9.2, -22], yaw: 84.3, shape: cross, size: [22, 0.4, 0.4], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist, color: white}
  - {kind: cylinder, at: [34.5, 12, -22], radius: 0.55, height: 34, material: metal, color: c8d0d8}
  - {kind: mover, at: [34.5, 9.2, -22], yaw: 84.3, offset: [8, -1.9, 0], size: [4, 3.4, 0.1], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist, material: cloth, color: f078a8}
  - {kind: mover, at: [34.5, 9.2, -22], yaw: 84.3, offset: [3.6, -1.5, 0], size: [3, 2.6, 0.1], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist, material: cloth, color: yellow}
  - {kind: mover, at: [34.5, 9.2, -22], yaw: 84.3, offset: [-8, -1.9, 0], size: [4, 3.4, 0.1], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist, material: cloth, color: 68b0f0}
  - {kind: mover, at: [34.5, 9.2, -22], yaw: 84.3, offset: [-3.6, -1.5, 0], size: [3, 2.6, 0.1], path: [[0, 18, 0], [0, 7.7, 0]], period: 20, spin: 18, travel: returns, while: hoist, material: cloth, color: white}
  - {kind: model, name: garden_puddle, at: [48, -1.6, -18]}
  - {kind: model, name: garden_gnome, at: [52, -4, -52], yaw: -20, scale: 0.8}
  - {prop: border, at: [57, -4, -30], color: red}
  - {prop: border, at: [34, -4, -46], color: yellow, yaw: 90}

  # The tap: wind it shut, and run up the dead leaves before the wind is back
  - {kind: box, at: [23.5, 6.5, -16.5], size: [13, 1, 33], color: e0b880}
  - {kind: checkpoint, id: line, at: [23.5, 9, -15], size: [14, 4, 4]}
  - {kind: trigger, at: [23.5, 9, -15], size: [14, 4, 4], when: all, say: tap}
  - {kind: capstan, id: tap, at: [24, 7, -7], turns: 4, unwind_time: 18, signal: shut}
  - {kind: logic, at: [24, 12, -7], rule: not, input: shut, signal: draught}
  - {kind: fan, at: [16.5, 11, 8], yaw: 90, size: [12, 8, 15], speed: 30, while: draught}
  - {kind: fan, at: [31.5, 12.5, 20], yaw: -90, size: [12, 8, 15], speed: 30, while: draught}
  - {kind: cylinder, at: [16, 3.5, 8], radius: 0.3, height: 15, material: metal, color: teal}
  - {kind: cylinder, at: [32, 4.25, 20], radius: 0.3, height: 16.5, material: metal, color: teal}
  - {prop: dead_leaf, at: [24, 7.6, 2.6]}
  - {prop: dead_leaf, at: [22.5, 8.2, 7.4], yaw: 180}
  - {prop: dead_leaf, at: [24, 8.8, 12.2]}
  - {prop: dead_leaf, at: [25.5, 9.4, 17], yaw: 180}
  - {prop: dead_leaf, at: [24, 10, 21.8]}
  - {prop: stilts, at: [23.5, 6, -30]}
  - {prop: stilts, at: [23.5, 6, -2]}
  - {kind: model, name: garden_puddle, at: [20, 7, -11]}
  - {kind: model, name: garden_pot, at: [18.8, 7, -3], scale: 0.55, solid: true}
  - {kind: model, name: garden_tulip, at: [18.8, 9.3, -3], scale: 0.4, motion: sway}
  - {kind: model, name: garden_pot, at: [28.4, 7, -2], scale: 0.45, solid: true, color: 5890d0}
  - {kind: model, name: garden_vine, at: [29.5, -4, 3], yaw: 0, scale: 0.9, motion: sway}
  - {kind: model, name: garden_vine, at: [18, -4, 15.5], yaw: 70, scale: 1.05, motion: sway}
  - {kind: model, name: garden_vine, at: [30.5, -4, 11], yaw: 150, scale: 1, motion: sway}
  - {kind: model, name: garden_vine, at: [17.5, -4, 23], yaw: 30, scale: 1.1, motion: sway}

  # The trellis: a pulley again, but Pip must stay on top
  - {kind: box, at: [24, 10, 35.3], size: [16, 1, 21.4], color: e0b880}
  - {kind: checkpoint, id: leaves, at: [24, 12.5, 29], size: [17, 4, 4]}
  - {kind: trigger, at: [24, 12.5, 29], size: [17, 4, 4], when: all, say: trellis}
  - {kind: box, at: [24, 12.65, 41], size: [2, 4.3, 12], material: pegboard, color: 88d0b0}
  - {kind: pad, at: [27.8, 10.52, 37.5], yaw: -90, lift: 17.5, boost: 7.5, stiff: true}
  - {kind: box, at: [20, 10.85, 40], size: [6, 0.7, 10], material: soil, color: b08860}
  - {prop: stilts, at: [24, 9.5, 27]}
  - {prop: stilts, at: [24, 9.5, 44]}
  - {kind: model, name: garden_puddle, at: [20, 10.5, 31]}
  - {kind: model, name: garden_pot, at: [30, 10.5, 44], scale: 0.6, solid: true}
  - {kind: model, name: flower, at: [33.5, 6, 44], yaw: 190, scale: 1.4, motion: sway}
  - {kind: model, name: garden_vine, at: [14.5, -4, 44], scale: 1.1, motion: sway}

  # The gutter: Bertha rolls along it, and Pip hangs below to ring three bells
  - {kind: box, at: [24, 14.3, 50], size: [8, 1, 6], color: e0b880}
  - {kind: box, at: [24, 4.9, 49], size: [1.6, 17.8, 1.6], color: b88858}
  - {kind: checkpoint, id: trellis, at: [24, 16.8, 50], size: [9, 4, 4]}
  - {kind: trigger, at: [24, 16.8, 50], size: [9, 4, 4], when: all, say: bells}
  - {kind: box, at: [24, 14.6, 68], size: [1.8, 0.4, 30], material: metal, color: 98a8b0}
  - {kind: box, at: [25.05, 14.85, 68], size: [0.3, 0.9, 30], material: paint, color: white}
  - {kind: box, at: [22.95, 14.85, 68], size: [0.3, 0.9, 30], material: paint, color: white}
  - {kind: trigger, at: [24, 10, 59], size: [4, 2, 2], marked: true, signal: low_bell}
  - {kind: gate, id: low_gate, at: [24, 16.8, 61], size: [4, 4, 0.3], on: low_bell}
  - {kind: trigger, at: [24, 13.2, 67.5], size: [4, 1.6, 2.4], marked: true, signal: high_bell}
  - {kind: gate, id: high_gate, at: [24, 16.8, 68.5], size: [4, 4, 0.3], on: high_bell}
  - {kind: trigger, at: [24, 11.4, 79.6], size: [4, 3, 2], marked: true, signal: far_bell}
  - {kind: gate, id: far_gate, at: [24, 16.8, 76], size: [4, 4, 0.3], on: far_bell}
  - {kind: crumb, at: [28.6, 12, 72.5]}
  - {kind: pit, at: [24, 7.4, 68], size: [20, 0.4, 30]}
  - {kind: model, name: garden_bell, at: [24, 10.6, 59], motion: sway}
  - {kind: cylinder, at: [24, 12.5, 59], radius: 0.04, height: 3.8, material: cloth, color: red, solid: false}
  - {kind: model, name: garden_bell, at: [24, 13.8, 67.5], motion: sway}
  - {kind: cylinder, at: [24, 14.1, 67.5], radius: 0.04, height: 0.6, material: cloth, color: red, solid: false}
  - {kind: model, name: garden_bell, at: [24, 12, 79.6], motion: sway}
  - {kind: cylinder, at: [24, 13.2, 79.6], radius: 0.04, height: 2.4, material: cloth, color: red, solid: false}

  # The winch: wind the post from the lift itself, which sinks when nobody pulls
  - {kind: box, at: [24, 14.3, 91.5], size: [14, 1, 17], material: tile, color: c87858}
  - {kind: checkpoint, id: gutter, at: [24, 16.8, 86], size: [15, 4, 4]}
  - {kind: trigger, at: [24, 16.8, 86], size: [15, 4, 4], when: all, say: winch}
  - {kind: capstan, at: [24, 14.8, 95], height: 12, turns: 100, turning: winding}
  - {kind: trigger, at: [24, 27, 96], size: [14, 4, 12], once: false, signal: wound}
  - {kind: logic, at: [24, 29, 95], rule: any, input: winding, input2: wound, signal: rising}
  - {kind: mover, id: tray, at: [24, 14.66, 94.9], size: [11, 0.4, 10], path: [[0, 10, 0]], period: 16, travel: returns, while: rising, material: wood, color: f0c040}
  - {kind: box, at: [24, 9.9, 107.5], size: [22, 27.8, 15], material: brick, color: e8a888}
  - {kind: box, at: [24, 4.9, 92], size: [13, 17.8, 16], material: brick, color: e8a888}
  - {kind: model, name: garden_pot, at: [29.6, 14.8, 88.5], scale: 0.45, solid: true}
  - {kind: model, name: garden_tulip, at: [29.6, 16.7, 88.5], scale: 0.35, color: yellow, motion: sway}
  - {kind: model, name: garden_puddle, at: [20, 14.8, 87]}
  - {kind: model, name: garden_vine, at: [15, -4, 98], scale: 1.3, motion: sway}
  - {kind: model, name: garden_vine, at: [33, -4, 98], scale: 1.3, yaw: 90, motion: sway}

  # The sill: Bertha bounces into Pip's web, and launches him at the window
  - {kind: box, at: [24, 24.3, 107.5], size: [22, 1, 15], material: tile, color: 8890a8}
  - {kind: checkpoint, id: winch, at: [24, 26.8, 103], size: [23, 4, 4]}
  - {kind: trigger, at: [24, 26.8, 103], size: [23, 4, 4], when: all, say: sill}
  - {kind: box, at: [24, 13.4, 125], size: [96, 36.8, 20], material: concrete, color: fff0d0}
  - {kind: box, at: [24, 32.3, 125], size: [96, 1, 20], material: stone, color: d8c8a8}
  - {kind: box, at: [24, 31, 114.95], size: [1.8, 1.6, 0.1], material: cloth, color: teal, webbable: true}
  - {kind: pad, at: [24, 24.82, 113.4], lift: 18.5, boost: 2, stiff: true}
  - {kind: trigger, at: [24, 34.8, 119], size: [22, 4, 7], say: farewell}
  - {kind: finish, at: [24, 34.8, 123], size: [10, 4, 2]}
  - {kind: model, name: garden_dormer, at: [24, 32.8, 126], yaw: 180, solid: true}
  - {kind: lamp, at: [24, 38, 123], range: 16}
  - {kind: ramp, at: [-6.5, 39.8, 124], size: [39, 14, 22], material: tile, color: c05840}
  - {kind: ramp, at: [54.5, 39.8, 124], size: [39, 14, 22], material: tile, color: c05840}
  - {kind: model, name: garden_window, at: [-8, 24, 114.9], yaw: 180}
  - {kind: model, name: garden_window, at: [56, 24, 114.9], yaw: 180}
  - {kind: model, name: garden_window, at: [-8, 7, 114.9], yaw: 180}
  - {kind: model, name: garden_window, at: [56, 7, 114.9], yaw: 180}
  - {kind: box, at: [54, 46, 128], size: [7, 18, 7], material: brick, color: d88868}
  - {kind: model, name: garden_puddle, at: [19, 24.8, 108]}
  - {kind: model, name: garden_pot, at: [32, 24.8, 112.5], scale: 0.7, solid: true}
  - {kind: model, name: flower, at: [32, 27.7, 112.5], yaw: 190, scale: 0.7, motion: sway}
  - {kind: model, name: garden_snail, at: [17, 28, 115], rotate: [-90, 0, 0], scale: 0.6}
