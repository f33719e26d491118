# One climb up the inside of a chimney, for any two to four. Each section runs along one wall, from
# a landing in one corner to the next. A fall ends on a lower turn, or in the embers.
format: 1
name: The Tower
about: Two to four of any kind climb the chimney. A fall costs height, unless someone holds on.
min_players: 2
gold: 150
silver: 230
bronze: 400
environment:
  sky: 1c2860
  fog: 4a2c38
  fog_distance: 120
  ambient: 8080b0
  bounce: 987060
  sun: c0d0ff
  sun_strength: 0.7
  sun_from: [0.1, 1, -0.15]
  contrast: 1.06
  motes: ffa050
  music: tower
  ambience: wind
  reverb: 2.2
tuning:
  downdraft: 8                          # Cold air pours down the flue, so a moth can only jump and glide.
seats:
  - {character: any, at: [12.5, 0.5, -14]}
  - {character: any, at: [13.5, 0.5, -14]}
  - {character: any, at: [14.5, 0.5, -14]}
  - {character: any, at: [15.5, 0.5, -14]}

props:
  wall:                                 # It faces +z. The soot is too greasy for the slime.
    - {kind: box, at: [0, 35.75, -1], size: [40, 71.5, 2], visible: false, slick: true}
    - {kind: box, at: [0, 35.75, -1], size: [40, 71.5, 2], material: brick, color: a87868, solid: false}
  landing:                              # In a corner, with walls toward +x and -z.
    - {kind: box, at: [0, -0.4, 0], size: [8, 0.8, 8], material: stone, color: e0c8a8}
    - {kind: model, name: tower_corbel, at: [4, -0.8, -4]}
    - {kind: model, name: cobweb, at: [3.9, 8, -3.9], yaw: -90}
  course:                               # What dresses a section's wall, which faces +z.
    - {kind: model, name: tower_course, at: [0, 0, 0]}
    - {kind: lamp, at: [-7, 9.5, 3], range: 22, brightness: 1.7}
    - {kind: lamp, at: [9, 12.5, 3], range: 20, brightness: 1.3}
  slot:                                 # Where a hook comes up.
    - {kind: box, at: [0, 0.01, 0], size: [0.3, 0.02, 2.6], material: metal, color: black, solid: false}
  spot:                                 # Where to stand for it.
    - {kind: cylinder, at: [0, 0.01, 0], radius: 0.55, height: 0.02, material: glow, color: yellow, solid: false}
  flue:                                 # Screens that leave no way past a jet but through it.
    - {kind: box, at: [-5.6, 2, 0], size: [6.2, 12, 0.6], visible: false, slick: true}
    - {kind: box, at: [3.25, 2, 0], size: [1.5, 12, 0.6], visible: false, slick: true}
    - {kind: box, at: [-5.6, 2, 0], size: [6.2, 12, 0.2], material: glass, solid: false}
    - {kind: box, at: [3.25, 2, 0], size: [1.5, 12, 0.6], material: rust, color: 805848, solid: false}
    - {kind: box, at: [-2.7, 2, 0], size: [0.4, 12, 0.6], material: rust, color: ffd040, solid: false}

entities:
  # The chimney and its hearth
  - {prop: wall, at: [0, 0, -18]}
  - {prop: wall, at: [18, 0, 0], yaw: -90}
  - {prop: wall, at: [0, 0, 18], yaw: 180}
  - {prop: wall, at: [-18, 0, 0], yaw: 90}
  - {kind: box, at: [0, -1, 0], size: [40, 2, 40], material: tile, color: a08878}
  - {kind: lava, at: [-1, -0.3, 0], size: [17, 1, 18]}
  - {kind: model, name: coal, at: [-4, 0, 3]}
  - {kind: model, name: coal, at: [1, 0, -2], yaw: 70}
  - {kind: lamp, at: [0, 4, 0], color: orange, range: 40, brightness: 2.4}
  - {kind: model, name: stoker, at: [2, 0, -13], yaw: 80, motion: watch, solid: true}

  # 1. The firebricks: a few steps, where a fall costs nothing
  - {kind: trigger, at: [14, 2, -14], size: [8, 4, 8], when: all, say: hearth}
  - {prop: course, at: [18, 0, 0], yaw: -90, color: e89040}
  - {kind: box, at: [14, 0.45, -7.5], size: [8, 0.9, 5], material: brick, color: e8a878}
  - {kind: box, at: [14, 0.9, -2.5], size: [8, 1.8, 5], material: brick, color: d89060}
  - {kind: box, at: [14, 1.35, 2.5], size: [8, 2.7, 5], material: brick, color: e8a878}
  - {kind: box, at: [14, 1.8, 7.5], size: [8, 3.6, 5], material: brick, color: d89060}
  - {kind: model, name: tower_kettle, at: [2, 0, -15.4], yaw: 150, solid: true}

  # 2. The bellows: two bounces, which a short rope makes everyone take together
  - {prop: landing, at: [14, 4.5, 14], yaw: -90}
  - {kind: checkpoint, id: bellows, at: [14, 6.5, 14], yaw: -90, size: [8, 4, 8], stroll: true}
  - {kind: trigger, at: [14, 6.5, 14], size: [8, 4, 8], when: all, say: bellows}
  - {prop: course, at: [0, 4.5, 18], yaw: -180, color: e89040}
  - {kind: box, at: [7.3, 4.1, 14], size: [5.4, 0.8, 8], material: stone, color: b8a090}
  - {kind: box, at: [-3.1, 8.3, 14], size: [12.6, 0.8, 8], material: stone, color: b8a090}
  - {kind: pad, at: [6.6, 4.52, 12], radius: 2, lift: 18}
  - {kind: pad, at: [-7.4, 8.72, 12], radius: 2, lift: 18}
  - {kind: pad, at: [6.6, 4.52, 16], radius: 2, lift: 18}
  - {kind: pad, at: [-7.4, 8.72, 16], radius: 2, lift: 18}
  - {kind: model, name: tower_bellows, at: [2, 13.5, 17.9], yaw: -180}

  # 3. The pot hooks: one for each rope
  - {prop: landing, at: [-14, 12.9, 14], yaw: -180}
  - {kind: checkpoint, id: hooks, at: [-14, 14.9, 14], yaw: -180, size: [8, 4, 8]}
  - {kind: trigger, at: [-14, 14.9, 14], size: [8, 4, 8], when: all, say: hooks}
  - {prop: course, at: [-18, 12.9, 0], yaw: 90, color: e89040}
  - {kind: box, at: [-14, 12.5, 5.5], size: [8, 0.8, 9], material: stone, color: b8a090}
  - {kind: trigger, at: [-14, 14.4, 4], size: [8, 3, 2], when: all, once: false, signal: lined_up}
  - {kind: logic, at: [-14, 17.9, 4], rule: delay, input: lined_up, seconds: 0.8, signal: ready}
  - {kind: logic, at: [-14, 18.9, 4], rule: timer, input: ready, seconds: 10.5, signal: hoist}
  - {kind: mover, id: hook, at: [-12, 12.1, 4], yaw: -90, shape: hook, size: [2.4, 1.5, 0.2], path: [[0, 14, 0], [0, 14, -18], [0, 5.6, -18]], period: 18, travel: returns, while: hoist}
  - {prop: slot, at: [-12, 12.9, 4], yaw: -180}
  - {kind: mover, at: [-14, 12.1, 4], yaw: -90, shape: hook, size: [2.4, 1.5, 0.2], path: [[0, 14, 0], [0, 14, -18], [0, 5.6, -18]], period: 18, travel: returns, while: hoist}
  - {prop: slot, at: [-14, 12.9, 4], yaw: -180}
  - {kind: mover, at: [-16, 12.1, 4], yaw: -90, shape: hook, size: [2.4, 1.5, 0.2], path: [[0, 14, 0], [0, 14, -18], [0, 5.6, -18]], period: 18, travel: returns, while: hoist}
  - {prop: slot, at: [-16, 12.9, 4], yaw: -180}
  - {prop: spot, at: [-11, 12.9, 4]}
  - {prop: spot, at: [-13, 12.9, 4]}
  - {prop: spot, at: [-15, 12.9, 4]}
  - {prop: spot, at: [-17, 12.9, 4]}

  # 4. The ladle: the rest weigh one player up, who anchors their launch
  - {prop: landing, at: [-14, 18.9, -14], yaw: 90}
  - {kind: checkpoint, id: ladle, at: [-14, 20.9, -14], yaw: 90, size: [8, 4, 8]}
  - {kind: trigger, at: [-14, 20.9, -14], size: [8, 4, 8], when: all, say: ladle}
  - {prop: course, at: [0, 18.9, -18], color: e89040}
  - {kind: box, at: [-4, 18.5, -14], size: [12, 0.8, 8], material: stone, color: b8a090}
  - {kind: box, at: [6, 22.9, -14], size: [8, 0.8, 8], material: stone, color: b8a090}
  - {kind: plate, at: [-0.4, 19, -15.3], size: [3.6, 0.2, 4], linger: 0.5, signal: ladle}
  - {kind: mover, id: scoop, at: [0.6, 18.78, -11.6], shape: cylinder, size: [2.6, 0.4, 2.6], path: [[0, 4.4, 0]], period: 5, travel: returns, while: ladle, color: d8a048}

  # 5. The soot: ledges that hold only as long as nobody lags
  - {prop: landing, at: [14, 23.3, -14]}
  - {kind: checkpoint, id: soot, at: [14, 25.3, -14], size: [8, 4, 8]}
  - {kind: trigger, at: [14, 25.3, -14], size: [8, 4, 8], when: all, say: soot}
  - {prop: course, at: [18, 23.3, 0], yaw: -90, color: d8b060}
  - {kind: crumble, at: [14, 23.75, -7.3], size: [7.6, 0.5, 4.3], hold_time: 2}
  - {kind: crumble, at: [14, 24.45, -2.4], size: [7.6, 0.5, 4.3], hold_time: 2}
  - {kind: crumble, at: [14, 25.15, 2.5], size: [7.6, 0.5, 4.3], hold_time: 2}
  - {kind: crumble, at: [14, 25.85, 7.4], size: [7.6, 0.5, 4.3], hold_time: 2}
  - {kind: model, name: tower_brush, at: [6, 20.3, 0]}

  # 6. The smoke jack: wind it, and cross before it runs down
  - {prop: landing, at: [14, 26.8, 14], yaw: -90}
  - {kind: checkpoint, id: jack, at: [14, 28.8, 14], yaw: -90, size: [8, 4, 8], stroll: true}
  - {kind: trigger, at: [14, 28.8, 14], size: [8, 4, 8], when: all, say: jack}
  - {prop: course, at: [0, 26.8, 18], yaw: -180, color: d8b060}
  - {kind: box, at: [6.5, 26.4, 14], size: [7, 0.8, 8], material: stone, color: b8a090}
  - {kind: capstan, id: winder, at: [7, 26.8, 12.6], turns: 3, unwind_time: 12, signal: wound}
  - {kind: mover, id: spit, at: [-3.5, 28.6, 21.6], yaw: -90, size: [6.4, 0.4, 13.6], rotate: [-17.1, 0, 0], path: [[0, 0, -7.6]], period: 4, travel: returns, while: wound, material: wood, color: e0a858}
  - {kind: model, name: gear, at: [6, 32.8, 17.8], yaw: -180}

  # 7. The flues: two jets of flame, with one place to wait between them
  - {prop: landing, at: [-14, 30.8, 14], yaw: -180}
  - {kind: checkpoint, id: flues, at: [-14, 32.8, 14], yaw: -180, size: [8, 4, 8]}
  - {kind: trigger, at: [-14, 32.8, 14], size: [8, 4, 8], when: all, say: flues}
  - {prop: course, at: [-18, 30.8, 0], yaw: 90, color: d8b060}
  - {kind: ramp, at: [-14, 32.3, 0], yaw: -180, size: [5, 3, 20], material: stone, color: b8a090}
  - {kind: flame, id: jet1, at: [-14, 31.15, 5], radius: 2.3, height: 5, period: 4.4, duty: 0.5, phase: 0}
  - {prop: flue, at: [-14, 31.55, 5], yaw: -180}
  - {kind: flame, id: jet2, at: [-14, 32.65, -5], radius: 2.3, height: 5, period: 4.4, duty: 0.5, phase: 30}
  - {prop: flue, at: [-14, 33.05, -5], yaw: -180}

  # 8. The sweep's bell: one hangs off the edge to ring it, and the rest hold on
  - {prop: landing, at: [-14, 33.8, -14], yaw: 90}
  - {kind: checkpoint, id: bell, at: [-14, 35.8, -14], yaw: 90, size: [8, 4, 8]}
  - {kind: trigger, at: [-14, 35.8, -14], size: [8, 4, 8], when: all, say: bell}
  - {prop: course, at: [0, 33.8, -18], color: d8b060}
  - {kind: box, at: [-8, 33.4, -14], size: [4, 0.8, 8], material: stone, color: b8a090}
  - {kind: trigger, at: [-10, 29.8, -9.8], size: [3, 2, 3], marked: true, once: false, signal: rung}
  - {kind: model, name: attic_bell, at: [-10, 30.2, -7.2], yaw: 90, motion: sway}
  - {kind: cylinder, at: [-10, 36.8, -7.2], radius: 0.06, height: 8, material: cloth, color: e8d8a0, solid: false}
  - {kind: logic, at: [-10, 39.8, -14], rule: count, count: 1, input: rung, signal: called}
  - {kind: mover, id: waiter, at: [7, 39.6, -14], size: [5.8, 0.4, 7.6], path: [[-10, -6, 0]], period: 11, while: called, material: wood, color: e0a858}

  # 9. The dampers: change from one to the other as they meet
  - {prop: landing, at: [14, 39.8, -14]}
  - {kind: checkpoint, id: dampers, at: [14, 41.8, -14], size: [8, 4, 8]}
  - {kind: trigger, at: [14, 41.8, -14], size: [8, 4, 8], when: all, say: dampers}
  - {prop: course, at: [18, 39.8, 0], yaw: -90, color: 80b0d8}
  - {kind: box, at: [14, 47.4, 6.1], size: [8, 0.8, 7.8], material: stone, color: b8a090}
  - {kind: mover, id: low, at: [14, 39.6, -6.95], size: [7.6, 0.4, 5.9], path: [[0, 4, 0]], period: 8, material: rust, color: e88848}
  - {kind: mover, id: high, at: [14, 47.6, -0.9], size: [7.6, 0.4, 5.9], path: [[0, -4, 0]], period: 8, material: rust, color: 68b0c8}

  # 10. The Don's last boy: trip him, and the plank comes out
  - {prop: landing, at: [14, 47.8, 14], yaw: -90}
  - {kind: checkpoint, id: boys, at: [14, 49.8, 14], yaw: -90, size: [8, 4, 8]}
  - {kind: trigger, at: [14, 49.8, 14], size: [8, 4, 8], when: all, say: boys}
  - {prop: course, at: [0, 47.8, 18], yaw: -180, color: 80b0d8}
  - {kind: box, at: [5, 47.4, 14], size: [10, 0.8, 8], material: stone, color: b8a090}
  - {kind: roach, id: lookout, at: [1.5, 48.25, 13.5], yaw: 90, radius: 0.45, path: [[7, 0, 0]], speed: 2.2, shove: 6, down_time: 0, signal: floored}
  - {kind: mover, id: board, at: [-5, 49.2, 21.6], yaw: -90, size: [6.4, 0.4, 10.5], rotate: [-17.74, 0, 0], path: [[0, 0, -7.6]], period: 4, travel: returns, while: floored, material: wood, color: e0a858}
  - {kind: model, name: tower_nest, at: [5, 52.8, 17.9], yaw: -180}

  # 11. The sweep's belts: each drags toward the drop, or toward the wall
  - {prop: landing, at: [-14, 51, 14], yaw: -180}
  - {kind: checkpoint, id: belts, at: [-14, 53, 14], yaw: -180, size: [8, 4, 8]}
  - {kind: trigger, at: [-14, 53, 14], size: [8, 4, 8], when: all, say: belts}
  - {prop: course, at: [-18, 51, 0], yaw: 90, color: 80b0d8}
  - {kind: conveyor, at: [-14, 51.5, 7.3], yaw: 90, size: [4.3, 0.4, 7.6], speed: 1.6}
  - {kind: conveyor, at: [-14, 52.2, 2.4], yaw: -90, size: [4.3, 0.4, 7.6], speed: 2}
  - {kind: conveyor, at: [-14, 52.9, -2.5], yaw: 90, size: [4.3, 0.4, 7.6], speed: 2.4}
  - {kind: conveyor, at: [-14, 53.6, -7.4], yaw: -90, size: [4.3, 0.4, 7.6], speed: 2.8}
  - {kind: model, name: tower_boot, at: [-7, 60, 0], yaw: -140, motion: sway}

  # 12. The cowl: wind its lid down on to the pad, with everyone aboard
  - {prop: landing, at: [-14, 54.5, -14], yaw: 90}
  - {kind: checkpoint, id: cowl, at: [-14, 56.5, -14], yaw: 90, size: [8, 4, 8], stroll: true}
  - {kind: trigger, at: [-14, 56.5, -14], size: [8, 4, 8], when: all, say: cowl}
  - {prop: course, at: [0, 54.5, -18], color: 80b0d8}
  - {kind: box, at: [-3, 54.1, -14], size: [14, 0.8, 8], material: stone, color: b8a090}
  - {kind: capstan, id: crank, at: [-8, 54.5, -12.6], turns: 3, unwind_time: 14, signal: primed}
  - {kind: pad, at: [-0.5, 54.52, -14], radius: 3.4, lift: 36}
  - {kind: mover, id: lid, at: [-0.5, 54.55, -14], shape: cylinder, size: [7.2, 0.3, 7.2], path: [[0, -0.5, 0]], period: 1, travel: returns, while: fire, color: e85838}
  - {kind: trigger, at: [-0.5, 56, -14], size: [5, 3, 5], when: all, once: false, marked: true, signal: aboard}
  - {kind: logic, at: [-0.5, 57.5, -17.6], input: primed, input2: aboard, signal: set, visible: true}
  - {kind: logic, at: [-0.5, 60.5, -14], rule: timer, input: set, seconds: 3, signal: fire}

  # The roof, with a hole over the cowl
  - {kind: box, at: [12.75, 72, 0], size: [16.5, 1, 42], material: stone, color: c8b8b0}
  - {kind: box, at: [-13.25, 72, 0], size: [15.5, 1, 42], material: stone, color: c8b8b0}
  - {kind: box, at: [-0.5, 72, 6], size: [10, 1, 30], material: stone, color: c8b8b0}
  - {kind: box, at: [-0.5, 72, -19.5], size: [10, 1, 3], material: stone, color: c8b8b0}
  - {kind: finish, at: [12, 74.5, -14], yaw: 90, size: [14, 4, 4]}
  - {kind: trigger, at: [8, 74.5, -14], size: [14, 4, 14], say: roof}
  - {kind: lamp, at: [10, 78.5, -14], color: c8d8ff, range: 30}
  - {kind: model, name: attic_night, at: [6, 68.5, -14], yaw: 90, scale: 2}
  - {kind: model, name: tower_vane, at: [16, 72.5, -5], yaw: 110, motion: spin}
  - {kind: model, name: tower_pot, at: [12, 72.5, 6], yaw: 90, solid: true}
  - {kind: model, name: tower_pot, at: [-6, 72.5, 10], yaw: 90, solid: true}
