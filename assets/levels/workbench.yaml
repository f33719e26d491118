# Two minutes that teach every move. The way runs toward +z, with the wall on the left.
format: 1
name: The Workbench
about: Learn to swing, launch and ride on one cluttered bench.
next: basement
gold: 45
silver: 70
bronze: 120
environment:
  ambient: 7c84a0
  bounce: 846a5c
  sun_strength: 1.15
  fog: 3a2c2c
  music: workbench
  reverb: 0.5
seats:
  - {character: spider, at: [1, 0.5, 0]}
  - {character: moth, at: [-1, 0.5, 0]}

# A prop's `at` is the middle of its underside.
props:
  can:
    - {kind: cylinder, at: [0, 2, 0], radius: 1.8, height: 4, visible: false}
    - {kind: model, name: can, at: [0, 0, 0]}
  spool:
    - {kind: cylinder, at: [0, 0.1, 0], radius: 1, height: 0.2, visible: false}
    - {kind: cylinder, at: [0, 0.7, 0], radius: 0.85, height: 1, visible: false}
    - {kind: cylinder, at: [0, 1.3, 0], radius: 1, height: 0.2, visible: false}
    - {kind: model, name: spool, at: [0, 0, 0]}
  pencil:
    - {kind: cylinder, at: [0, 0.12, 0], radius: 0.12, height: 4, rotate: [0, 0, 90], visible: false}
    - {kind: model, name: pencil, at: [0, 0, 0]}
  legs:
    - {kind: box, at: [-5.5, -16, 0], size: [1.8, 30, 1.8], color: brown, solid: false}
    - {kind: box, at: [5.5, -16, 0], size: [1.8, 30, 1.8], color: brown, solid: false}
  bulb:
    - {kind: model, name: bulb, at: [0, 0, 0]}
    - {kind: lamp, at: [0, -1, 0], range: 24, brightness: 2.2}
  panes:  # Glass on both sides of a blade's swing, so that the only way on is through its path.
    - {kind: box, at: [4.6, 2.6, -0.45], size: [4.8, 5.2, 0.2], material: glass}
    - {kind: box, at: [4.6, 2.6, 0.45], size: [4.8, 5.2, 0.2], material: glass}
    - {kind: box, at: [-4.6, 2.6, -0.45], size: [4.8, 5.2, 0.2], material: glass}
    - {kind: box, at: [-4.6, 2.6, 0.45], size: [4.8, 5.2, 0.2], material: glass}
    - {kind: box, at: [2.2, 2.6, -0.45], size: [0.24, 5.3, 0.26], color: brown}
    - {kind: box, at: [2.2, 2.6, 0.45], size: [0.24, 5.3, 0.26], color: brown}
    - {kind: box, at: [-2.2, 2.6, -0.45], size: [0.24, 5.3, 0.26], color: brown}
    - {kind: box, at: [-2.2, 2.6, 0.45], size: [0.24, 5.3, 0.26], color: brown}

entities:
  # The room
  - {kind: box, at: [8, 6, 45], size: [2, 64, 150], material: brick}
  - {kind: box, at: [-44, 6, 45], size: [2, 64, 150], material: brick}
  - {kind: box, at: [-18, 6, 116], size: [54, 64, 2], material: brick}
  - {kind: box, at: [-18, 6, -26], size: [54, 64, 2], material: brick}
  - {kind: box, at: [-18, -27, 45], size: [54, 2, 150], material: concrete, solid: false}
  - {kind: pit, at: [-18, -19, 45], size: [140, 20, 240]}
  - {kind: model, name: carton, at: [-19, -26, 36], yaw: 15}
  - {kind: model, name: carton, at: [-19, -10, 36], yaw: -10, scale: 0.8}
  - {kind: model, name: heater, at: [-22, -26, 58], scale: 9, yaw: 30}
  - {kind: model, name: shelves, at: [-40, -26, 10], scale: 10, yaw: 90}
  - {kind: model, name: shelves, at: [-40, -26, 92], scale: 10, yaw: 90}
  - {kind: model, name: shelves, at: [-26, -26, 112], scale: 10, yaw: 180}
  - {kind: model, name: carton, at: [-28, -26, 82], yaw: -20, scale: 1.3}
  - {kind: model, name: window, at: [-42.9, 20, 50], yaw: 90, scale: 1.3}
  - {kind: lamp, at: [-42, 20, 50], beam: [46, -17, -2], width: 10, color: white, range: 24, brightness: 0.6}
  - {kind: model, name: window, at: [-3, 15, 114.9], yaw: 180}
  - {kind: lamp, at: [-3, 15, 114], beam: [2, -13, -26], color: white, range: 22, brightness: 0.7}

  # The bench: run and jump
  - {kind: box, at: [0, -0.75, 12], size: [14, 1.5, 40]}
  - {prop: legs, at: [0, 0, -6]}
  - {prop: legs, at: [0, 0, 30]}
  - {kind: box, at: [6.85, 9, 5], size: [0.3, 14, 24], material: pegboard}
  - {kind: model, name: hammer, at: [6.3, 2.6, 5], yaw: -90}
  - {kind: model, name: screwdriver, at: [6.3, 2.4, 8.4], color: red}
  - {kind: model, name: screwdriver, at: [6.3, 2.8, 9.7], color: yellow}
  - {kind: model, name: screwdriver, at: [6.3, 2.2, 11], color: teal}
  - {kind: model, name: wrench, at: [6.5, 2.6, 13], yaw: -90}
  - {kind: model, name: wrench, at: [6.5, 3.6, 15.2], scale: 0.8, yaw: -90}
  - {kind: model, name: saw, at: [6.5, 10.5, 10], yaw: -90}
  - {kind: model, name: saw, at: [6.5, 3, -2], scale: 0.7, yaw: -90}
  - {kind: model, name: cobweb, at: [6.9, 6.8, 19.7], yaw: 150, scale: 0.6}
  - {prop: can, at: [4.6, 0, -5], color: teal}
  - {prop: spool, at: [-5, 0, 2], color: red}
  - {prop: spool, at: [5, 0, 1.5], color: blue}
  - {prop: pencil, at: [-2.5, 0, -3], yaw: 25, color: yellow}
  - {kind: box, at: [0, 0.45, 6], size: [14, 0.9, 1.6], visible: false}
  - {kind: model, name: level, at: [0, 0, 6]}
  - {kind: model, name: plans, at: [2.4, 0, 13], yaw: 20}
  - {kind: model, name: clutter, at: [3.4, 0, 2.6], yaw: 70}
  - {kind: model, name: clutter, at: [-5, 0, 15], color: red}
  - {kind: model, name: clutter, at: [5.4, 0, 17.4], color: purple, yaw: 120}
  - {kind: model, name: splat, at: [2.6, 0, -3], color: teal}
  - {kind: model, name: splat, at: [-3.6, 0, 10], color: purple, scale: 0.7}
  - {prop: bulb, at: [-2, 14, 11]}
  - {kind: trigger, at: [0, 2, 0], size: [14, 6, 8], say: hello}

  # The toolbox: web and launch
  - {kind: box, at: [0, 3.5, 26], size: [14, 7, 12], material: paint, color: blue}
  - {kind: box, at: [0, 5.9, 19.95], size: [4, 1.8, 0.1], material: cardboard, webbable: true}
  - {kind: model, name: toolbox, at: [0, 0, 26]}
  - {kind: model, name: arrow, at: [0, 7, 30]}
  - {kind: model, name: lights, at: [6.7, 12.5, 27], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 12.5, 47], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 12.5, 67], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 12.5, 87], yaw: -90}
  - {kind: trigger, at: [0, 2, 12], size: [14, 6, 6], say: wall}
  - {kind: checkpoint, id: lid, at: [0, 9, 26], size: [14, 5, 10]}
  - {kind: trigger, at: [0, 9, 26], size: [14, 5, 10], when: all, say: gap}

  # The gap: swing
  - {kind: cylinder, at: [0, 13, 37], radius: 0.3, height: 14, rotate: [0, 0, 90], material: metal, color: orange}
  - {kind: web, at: [0, 11, 37], radius: 1, yaw: 0}
  - {kind: box, at: [0, 2.75, 53.5], size: [14, 1.5, 25]}
  - {prop: legs, at: [0, 3.5, 44]}
  - {prop: legs, at: [0, 3.5, 64]}
  - {kind: checkpoint, id: shelf, at: [0, 5, 47], size: [14, 4, 6]}
  - {kind: model, name: poster, at: [6.95, 7, 49], scale: 0.6, yaw: -90}
  - {kind: model, name: clutter, at: [4.8, 3.5, 49], color: red}
  - {kind: model, name: splat, at: [3.2, 3.5, 60.5], color: blue}
  - {kind: model, name: clutter, at: [-5, 3.5, 45], yaw: 60}
  - {kind: trigger, at: [0, 5, 47], size: [14, 4, 6], when: all, say: blade}
  - {prop: bulb, at: [-3, 19, 52]}

  # The blade
  - {kind: box, at: [-5.3, 5.75, 53], size: [3.4, 4.5, 2.4], visible: false}
  - {kind: model, name: matchbox, at: [-5.3, 3.5, 53], color: red}
  - {kind: box, at: [5.3, 5.75, 53], size: [3.4, 4.5, 2.4], visible: false}
  - {kind: model, name: matchbox, at: [5.3, 3.5, 53], color: yellow}
  - {kind: blade, id: blade, at: [0, 10.3, 55], length: 6, amplitude: 35, period: 2.6}
  - {prop: panes, at: [0, 3.5, 55]}
  - {kind: box, at: [0, 10.7, 55], size: [14, 0.6, 0.8], color: brown}
  - {prop: can, at: [-5.1, 3.5, 58], color: yellow}
  - {prop: can, at: [5.1, 3.5, 58], color: blue}
  - {kind: checkpoint, id: pot, at: [0, 5, 62.5], size: [14, 4, 5]}
  - {kind: trigger, at: [0, 5, 62.5], size: [14, 4, 5], when: all, say: wipeout}

  # The melting pot: ride the wipe-out
  - {kind: wipeout, id: ride, at: [-3, 3.4, 75.7], radius: 7, period: 15, direction: clockwise}
  - {kind: lava, at: [-3.5, -0.5, 75.7], size: [21, 1, 21]}
  - {kind: box, at: [-14.3, -0.5, 75.7], size: [0.6, 3, 22], material: metal, color: black}
  - {kind: box, at: [-3.5, -0.5, 64.9], size: [21, 3, 0.6], material: metal, color: black}
  - {kind: box, at: [-3.5, -0.5, 86.5], size: [21, 3, 0.6], material: metal, color: black}
  - {kind: box, at: [-3.5, -14, 75.7], size: [20, 26, 20], material: metal, color: grey, solid: false}
  - {kind: cylinder, at: [4, 3.75, 75.7], radius: 0.2, height: 6, rotate: [0, 0, 90], visible: false}
  - {kind: model, name: hurdle, at: [4, 3.75, 75.7], rotate: [0, 0, 90]}
  - {kind: model, name: rim, at: [-3.5, 1, 64.9]}
  - {kind: model, name: rim, at: [-3.5, 1, 86.5]}
  - {kind: model, name: rim, at: [-14.3, 1, 75.7], yaw: 90}
  - {kind: model, name: pipes, at: [7, 7.4, 76], yaw: -90}

  # The far shelf
  - {kind: box, at: [0, 2.65, 93.4], size: [14, 1.5, 16]}
  - {prop: legs, at: [0, 3.4, 89]}
  - {prop: legs, at: [0, 3.4, 99]}
  - {prop: can, at: [4.8, 3.4, 98], color: green}
  - {prop: spool, at: [-5, 3.4, 98], color: purple}
  - {kind: model, name: mug, at: [5.4, 3.4, 93.4], color: red, yaw: 160, solid: true}
  - {kind: model, name: clutter, at: [-5, 3.4, 89], color: red}
  - {prop: bulb, at: [-2, 18, 93]}
  - {kind: finish, at: [-1, 5.4, 93], size: [8, 4, 2]}

  # The crumbs
  - {kind: crumb, id: crumb1, at: [4.6, 4.7, -5]}
  - {kind: crumb, id: crumb2, at: [-11.4, 2.6, 47]}
  - {kind: crumb, id: crumb3, at: [-3, 6.5, 72.5]}
