# Two minutes that teach every move. The way runs toward +z, with the wall on the left.
format: 1
name: The Workbench
next: basement
seats:
  - {character: spider, at: [1, 0.5, 0]}
  - {character: moth, at: [-1, 0.5, 0]}

# A prop's `at` is the middle of its underside.
props:
  can:
    - {kind: cylinder, at: [0, 2, 0], radius: 1.8, height: 4, material: metal}
    - {kind: cylinder, at: [0, 1.9, 0], radius: 1.83, height: 2.6, material: paint, solid: false}
    - {kind: cylinder, at: [0, 4, 0], radius: 1.88, height: 0.16, material: metal, solid: false}
  spool:
    - {kind: cylinder, at: [0, 0.1, 0], radius: 1, height: 0.2, color: natural}
    - {kind: cylinder, at: [0, 0.7, 0], radius: 0.85, height: 1, material: cloth}
    - {kind: cylinder, at: [0, 1.3, 0], radius: 1, height: 0.2, color: natural}
  pencil:
    - {kind: cylinder, at: [0, 0.12, 0], radius: 0.12, height: 4, rotate: [0, 0, 90], material: paint}
    - {kind: cylinder, at: [2.15, 0.12, 0], radius: 0.12, height: 0.3, rotate: [0, 0, 90], material: paint, color: red, solid: false}
  hammer:
    - {kind: cylinder, at: [0, 4, 0], radius: 0.35, height: 8, solid: false}
    - {kind: box, at: [0, 8, 0], size: [0.8, 1.1, 3.4], material: metal, color: grey, solid: false}
  driver:
    - {kind: cylinder, at: [0, 2, 0], radius: 0.12, height: 4, material: metal, solid: false}
    - {kind: cylinder, at: [0, 5.1, 0], radius: 0.42, height: 2.4, material: paint, solid: false}
  legs:
    - {kind: box, at: [-5.5, -16, 0], size: [1.8, 30, 1.8], color: brown, solid: false}
    - {kind: box, at: [5.5, -16, 0], size: [1.8, 30, 1.8], color: brown, solid: false}
  bulb:
    - {kind: cylinder, at: [0, 11.6, 0], radius: 0.06, height: 20, material: paint, color: black, solid: false}
    - {kind: cylinder, at: [0, 1.2, 0], radius: 0.4, height: 0.9, material: metal, color: yellow, solid: false}
    - {kind: sphere, at: [0, 0, 0], radius: 0.9, material: glow, solid: false}
    - {kind: lamp, at: [0, -1, 0], range: 24}

entities:
  # The room
  - {kind: box, at: [8, 6, 45], size: [2, 64, 150], material: brick}
  - {kind: box, at: [-44, 6, 45], size: [2, 64, 150], material: brick, solid: false}
  - {kind: box, at: [-18, 6, 116], size: [54, 64, 2], material: brick, solid: false}
  - {kind: box, at: [-18, 6, -26], size: [54, 64, 2], material: brick, solid: false}
  - {kind: box, at: [-18, -27, 45], size: [54, 2, 150], material: concrete, solid: false}
  - {kind: pit, at: [-18, -19, 45], size: [140, 20, 240]}
  - {kind: box, at: [-30, -17, 30], size: [16, 18, 20], yaw: 15, material: cardboard, solid: false}
  - {kind: box, at: [-31, -2, 32], size: [12, 12, 13], yaw: -10, material: cardboard, solid: false}
  - {kind: box, at: [-29, -14, 80], size: [18, 24, 18], yaw: -20, material: cardboard, solid: false}

  # The bench: run and jump
  - {kind: box, at: [0, -0.75, 12], size: [14, 1.5, 40]}
  - {prop: legs, at: [0, 0, -6]}
  - {prop: legs, at: [0, 0, 30]}
  - {kind: box, at: [6.85, 9, 5], size: [0.3, 14, 24], material: pegboard}
  - {prop: hammer, at: [6.3, 4, 3]}
  - {prop: driver, at: [6.3, 5, 8], color: red}
  - {prop: driver, at: [6.3, 5.6, 10], color: yellow}
  - {prop: driver, at: [6.3, 4.6, 12], color: teal}
  - {prop: can, at: [4.6, 0, -5], color: teal}
  - {prop: spool, at: [-5, 0, 2], color: red}
  - {prop: spool, at: [5, 0, 1.5], color: blue}
  - {prop: pencil, at: [-2.5, 0, -3], yaw: 25, color: yellow}
  - {kind: box, at: [0, 0.45, 6], size: [14, 0.9, 1.6], color: brown}
  - {prop: bulb, at: [-2, 17, 10]}
  - {kind: trigger, at: [0, 2, 0], size: [14, 6, 8], say: hello}

  # The toolbox: web and launch
  - {kind: box, at: [0, 3.5, 26], size: [14, 7, 12], material: paint, color: blue}
  - {kind: box, at: [0, 5.9, 19.95], size: [4, 1.8, 0.1], material: cardboard, webbable: true}
  - {kind: box, at: [0, 4.4, 19.98], size: [14.1, 0.14, 0.1], material: paint, color: black, solid: false}
  - {kind: box, at: [-4.5, 4.4, 19.9], size: [1.1, 1.7, 0.2], material: metal, solid: false}
  - {kind: box, at: [4.5, 4.4, 19.9], size: [1.1, 1.7, 0.2], material: metal, solid: false}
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
  - {kind: trigger, at: [0, 5, 47], size: [14, 4, 6], when: all, say: blade}
  - {prop: bulb, at: [-3, 19, 52]}

  # The blade
  - {kind: box, at: [-5.3, 5.75, 53], size: [3.4, 4.5, 2.4], material: cardboard}
  - {kind: box, at: [5.3, 5.75, 53], size: [3.4, 4.5, 2.4], material: cardboard}
  - {kind: blade, id: blade, at: [0, 10.3, 55], length: 6, amplitude: 35, period: 2.6}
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
  - {kind: cylinder, at: [4, 3.75, 75.7], radius: 0.2, height: 6, rotate: [0, 0, 90], material: metal, color: orange}

  # The far shelf
  - {kind: box, at: [0, 2.65, 93.4], size: [14, 1.5, 16]}
  - {prop: legs, at: [0, 3.4, 89]}
  - {prop: legs, at: [0, 3.4, 99]}
  - {prop: can, at: [4.8, 3.4, 98], color: green}
  - {prop: spool, at: [-5, 3.4, 98], color: purple}
  - {prop: bulb, at: [-2, 18, 93]}
  - {kind: finish, at: [-1, 5.4, 93], size: [8, 4, 2]}
