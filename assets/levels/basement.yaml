# The story. The way goes toward +z along the east wall, turns over the furnace, comes back
# toward -z up the stairs, and leaves by the window in the west wall.
format: 1
name: The Basement
about: Escape Don Tarantella by way of the furnace, the laundry and one broken window.
next: drain
gold: 140
silver: 210
bronze: 360
environment:
  music: basement
  reverb: 0.9
seats:
  - {character: spider, at: [1, 0.5, 0]}
  - {character: moth, at: [-1, 0.5, 0]}

# A prop's `at` is the middle of its underside.
props:
  can:
    - {kind: cylinder, at: [0, 2, 0], radius: 1.8, height: 4, visible: false}
    - {kind: model, name: can, at: [0, 0, 0]}
  jar:
    - {kind: cylinder, at: [0, 1.7, 0], radius: 1.4, height: 3.4, visible: false}
    - {kind: cylinder, at: [0, 3.65, 0], radius: 1.2, height: 0.5, visible: false}
    - {kind: model, name: jar, at: [0, 0, 0]}
  book:
    - {kind: box, at: [0, 2.6, 0], size: [3.4, 5.2, 1.5], visible: false}
    - {kind: model, name: book, at: [0, 0, 0]}
  books:
    - {prop: book, at: [0, 0, -1.6], color: blue}
    - {prop: book, at: [0.2, 0, 0], color: teal}
    - {prop: book, at: [0, 0, 1.6], color: brown}
  cartons:
    - {kind: model, name: carton, at: [0, 0, 0]}
    - {kind: model, name: carton, at: [0, 15, 0], yaw: 20, scale: 0.75}
  tray:  # Hangs on the pegboard. Its `at` is the middle of its top.
    - {kind: box, at: [0, -0.15, 0], size: [4.4, 0.3, 2.2], visible: false}
    - {kind: model, name: tray, at: [0, 0, 0]}
  legs:  # Its `at` is the middle of the shelf above.
    - {kind: box, at: [-5.5, -21, 0], size: [1.8, 40, 1.8], color: brown, solid: false}
    - {kind: box, at: [5.5, -21, 0], size: [1.8, 40, 1.8], color: brown, solid: false}
  bulb:
    - {kind: model, name: bulb, at: [0, 0, 0]}
    - {kind: lamp, at: [0, -1, 0], range: 24, brightness: 2.2}
  tread:  # The lip of a stair, whose riser is at `at` and faces +z.
    - {kind: box, at: [0, -0.3, -6.45], size: [14.2, 0.64, 13.1], solid: false}
    - {kind: model, name: runner, at: [0, 0, 0]}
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
  - {kind: box, at: [8, 14, 64], size: [2, 84, 180], material: brick}
  - {kind: box, at: [-27, 14, 153], size: [72, 84, 2], material: brick}
  - {kind: box, at: [-27, 14, -25], size: [72, 84, 2], material: brick}
  - {kind: box, at: [-63, 14, 54.5], size: [2, 84, 161], material: brick}
  - {kind: box, at: [-63, 14, 150], size: [2, 84, 6], material: brick}
  - {kind: box, at: [-63, -10, 141], size: [2, 36, 12], material: brick}
  - {kind: box, at: [-63, 37, 141], size: [2, 38, 12], material: brick}
  - {kind: box, at: [-27, -27, 64], size: [72, 2, 180], material: concrete, solid: false}
  - {kind: box, at: [-27, 56, 64], size: [72, 2, 180], color: brown, solid: false}
  - {kind: pit, at: [-40, -22, 64], size: [220, 24, 260]}
  - {prop: cartons, at: [-52, -26, -6], yaw: 20}
  - {prop: cartons, at: [-52, -26, 80], yaw: -10}
  - {kind: model, name: heater, at: [-17, -26, 84], scale: 9, yaw: 50}
  - {kind: model, name: shelves, at: [-17, -26, 52], scale: 9, yaw: 90}
  - {kind: model, name: shelves, at: [-58.6, -26, 46], scale: 11, yaw: 90}
  - {kind: model, name: shelves, at: [-58.6, -26, 112], scale: 10, yaw: 90}
  - {kind: model, name: window, at: [-61.9, 22, 80], yaw: 90, scale: 1.2}
  - {kind: lamp, at: [-61, 22, 80], beam: [40, -12, -10], width: 10, color: white, range: 30, brightness: 0.7}
  - {kind: model, name: window, at: [-36, 37, -23.9], scale: 1.4}
  - {prop: cartons, at: [-17, -26, 108], yaw: -8}

  # 1. The trunk: catapult up a wall
  - {kind: box, at: [0, -13, 6], size: [14, 26, 28], color: natural}
  - {kind: box, at: [0, -9, 27], size: [14, 34, 14], material: cardboard, color: green}
  - {kind: model, name: trunk, at: [0, 8, 27]}
  - {kind: box, at: [0, 6.45, 19.95], size: [4.5, 1.5, 0.1], webbable: true}
  - {prop: can, at: [4.8, 0, -5], color: red}
  - {prop: jar, at: [-5.2, 0, -5.5], color: purple}
  - {prop: can, at: [5, 0, 5], color: blue}
  - {kind: model, name: splat, at: [3, 0, 3.4], color: blue}
  - {kind: model, name: clutter, at: [-4.6, 0, 7], color: red}
  - {kind: model, name: clutter, at: [4.6, 0, 12], yaw: 100}
  - {kind: model, name: mug, at: [5.4, 0, 17.8], color: orange, yaw: 200, solid: true}
  - {kind: model, name: poster, at: [6.95, 5.4, 12], scale: 0.8, yaw: -90}
  - {kind: model, name: cobweb, at: [6.9, 7.6, 19.8], yaw: 160, scale: 0.6}
  - {kind: model, name: lights, at: [6.7, 11, 10], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 14.5, 28], yaw: -90}
  - {kind: model, name: arrow, at: [0, 0, 7]}
  - {kind: model, name: bin, at: [-11.9, 1.4, 20], scale: 8.4, solid: true}
  - {kind: model, name: don, at: [-11.6, 1.4, 19.6], yaw: 150, motion: watch, solid: true}
  - {prop: bulb, at: [-5, 13.5, 11]}
  - {kind: trigger, at: [0, 2, 0], size: [14, 6, 8], say: sentence}
  - {kind: trigger, at: [0, 2, 16], size: [14, 6, 6], when: all, say: trunk}

  # 2. The duct: swing down over a gap
  - {kind: checkpoint, id: trunk, at: [0, 10, 27], size: [14, 5, 12]}
  - {kind: trigger, at: [0, 10, 27], size: [14, 5, 12], when: all, say: duct}
  - {kind: model, name: arrow, at: [0, 8, 31.5]}
  - {kind: box, at: [-2, 13.4, 39.6], size: [18, 2, 2.4], material: metal}
  - {kind: model, name: duct, at: [-2, 13.4, 39.6]}
  - {kind: box, at: [-12, 34.4, 39.6], size: [2, 44, 2.4], material: metal, solid: false}
  - {kind: box, at: [0, 11.8, 38.5], size: [4, 1.6, 0.2], webbable: true}

  # 3. The pegboard: climb to the top of the skis
  - {kind: box, at: [0, 3.75, 58.75], size: [14, 1.5, 30.5]}
  - {prop: legs, at: [0, 4.5, 46]}
  - {prop: legs, at: [0, 4.5, 72]}
  - {kind: checkpoint, id: pegboard, at: [0, 6, 48], size: [14, 4, 8]}
  - {kind: trigger, at: [0, 6, 48], size: [14, 4, 8], when: all, say: pegboard}
  - {kind: box, at: [6.85, 15, 60], size: [0.3, 20, 30], material: pegboard}
  - {kind: model, name: hammer, at: [6.2, 6.4, 48], yaw: -90}
  - {kind: model, name: screwdriver, at: [6.3, 8.4, 52], color: red}
  - {kind: model, name: screwdriver, at: [6.3, 9.2, 53.6], color: yellow}
  - {kind: model, name: screwdriver, at: [6.3, 10, 55.2], color: teal}
  - {kind: model, name: wrench, at: [6.5, 11, 58], yaw: -90}
  - {kind: model, name: wrench, at: [6.5, 12, 60.4], scale: 0.8, yaw: -90}
  - {kind: model, name: saw, at: [6.5, 15, 67], yaw: -90}
  - {kind: model, name: wrench, at: [6.5, 5, 71], scale: 0.8, yaw: -90}
  - {kind: model, name: plans, at: [-1, 4.5, 64], yaw: -15}
  - {kind: model, name: clutter, at: [4, 4.5, 68]}
  - {kind: model, name: clutter, at: [-4.6, 4.5, 50], color: purple}
  - {kind: model, name: splat, at: [-3, 4.5, 54], color: yellow}
  - {kind: model, name: pipes, at: [7, 6.5, 86], yaw: -90}
  - {kind: model, name: arrow, at: [2.4, 4.5, 51], yaw: 35}
  - {prop: tray, at: [4.5, 5.6, 54], color: red}
  - {prop: tray, at: [4.5, 6.7, 57.2], color: yellow}
  - {prop: tray, at: [4.5, 7.8, 60.4], color: teal}
  - {prop: tray, at: [4.5, 8.9, 63.6], color: red}
  - {prop: tray, at: [4.5, 10, 66.8], color: yellow}
  - {kind: box, at: [3.8, 10.9, 71], size: [5.8, 0.4, 4], material: paint, color: teal}
  - {kind: trigger, at: [3, 12.6, 71], size: [3.6, 3, 3.6], when: all, signal: skis, say: timber, marked: true}
  - {kind: topple, id: skis, at: [-0.8, 4.5, 73.5], size: [2.8, 16, 0.2], on: skis}
  - {prop: can, at: [-5, 4.5, 56], color: yellow}
  - {prop: can, at: [-5, 4.5, 60], color: teal}
  - {prop: bulb, at: [-3, 18.5, 57]}
  - {prop: bulb, at: [-4, 17, 85]}

  # 4. The bookshelf: a corridor of blades
  - {kind: box, at: [0, 3.75, 109], size: [14, 1.5, 42]}
  - {prop: legs, at: [0, 4.5, 90]}
  - {prop: legs, at: [0, 4.5, 124]}
  - {kind: checkpoint, id: books, at: [0, 6, 93], size: [14, 4, 6]}
  - {kind: trigger, at: [0, 6, 93], size: [14, 4, 6], when: all, say: blades}
  - {prop: books, at: [5.2, 4.5, 98]}
  - {prop: books, at: [5.2, 4.5, 104]}
  - {prop: books, at: [5.2, 4.5, 110]}
  - {prop: books, at: [5.2, 4.5, 116]}
  - {prop: jar, at: [-5.4, 4.5, 98], color: orange}
  - {prop: jar, at: [-5.4, 4.5, 104], color: teal}
  - {prop: jar, at: [-5.4, 4.5, 110], color: green}
  - {prop: jar, at: [-5.4, 4.5, 116], color: purple}
  - {kind: box, at: [0, 11.9, 110], size: [0.9, 0.7, 24], color: brown}
  - {kind: box, at: [3.5, 12.55, 99], size: [8, 0.6, 0.9], color: brown}
  - {kind: box, at: [3.5, 12.55, 121], size: [8, 0.6, 0.9], color: brown}
  - {prop: panes, at: [0, 4.5, 101]}
  - {prop: panes, at: [0, 4.5, 107]}
  - {prop: panes, at: [0, 4.5, 113]}
  - {prop: panes, at: [0, 4.5, 119]}
  - {kind: blade, id: first, at: [0, 11.3, 101], amplitude: 42, period: 3, damage: 100}
  - {kind: blade, id: second, at: [0, 11.3, 107], amplitude: 42, period: 2.6, phase: 180, damage: 100}
  - {kind: blade, id: third, at: [0, 11.3, 113], amplitude: 42, period: 2.2, phase: 60, damage: 100}
  - {kind: blade, id: fourth, at: [0, 11.3, 119], amplitude: 42, period: 2, phase: 240, damage: 100}
  - {kind: model, name: lights, at: [6.7, 14, 85], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 14, 105], yaw: -90}
  - {kind: model, name: lights, at: [6.7, 14, 125], yaw: -90}
  - {kind: model, name: clutter, at: [4.6, 4.5, 91], color: red}
  - {kind: model, name: splat, at: [-4, 4.5, 94.6], color: orange}
  - {kind: model, name: cobweb, at: [6.9, 12.2, 99], yaw: 180, scale: 0.6}
  - {prop: bulb, at: [-4, 16, 108]}
  - {kind: model, name: splat, at: [2.4, 4.5, 110], color: purple, scale: 0.7}
  - {kind: model, name: plans, at: [-3.6, 4.5, 123], yaw: 70, scale: 0.7}
  - {kind: model, name: clutter, at: [4.6, 4.5, 123], yaw: 40}

  # 5. The furnace: ride three quarters of a turn, over two pipes
  - {kind: checkpoint, id: furnace, at: [-2, 6, 126], size: [18, 4, 6]}
  - {kind: trigger, at: [0, 6, 126], size: [14, 4, 6], when: all, say: furnace}
  - {kind: model, name: arrow, at: [-3, 4.5, 128.4]}
  - {kind: wipeout, id: carousel, at: [-3, 4.4, 139.7], radius: 7, period: 15, direction: clockwise}
  - {kind: lava, at: [-3.5, 0.5, 140.5], size: [21, 1, 23]}
  - {kind: box, at: [-14.3, 0.4, 140.5], size: [0.6, 3, 23], material: metal, color: black}
  - {kind: box, at: [-3.8, 0.4, 128.7], size: [21.6, 3, 0.6], material: metal, color: black}
  - {kind: box, at: [-3.5, -13.5, 140.5], size: [20, 26, 22], material: metal, color: grey, solid: false}
  - {kind: cylinder, at: [4, 4.75, 139.7], radius: 0.2, height: 6, rotate: [0, 0, 90], visible: false}
  - {kind: model, name: hurdle, at: [4, 4.75, 139.7], rotate: [0, 0, 90]}
  - {kind: cylinder, at: [-3, 4.75, 147.9], radius: 0.2, height: 8.4, rotate: [90, 0, 0], visible: false}
  - {kind: model, name: hurdle, at: [-3, 4.75, 146.7], rotate: [90, 0, 0]}
  - {kind: model, name: hurdle, at: [-3, 4.75, 152.7], rotate: [90, 0, 0]}
  - {kind: model, name: rim, at: [-3.8, 1.9, 128.7]}
  - {kind: model, name: rim, at: [-14.3, 1.9, 140.5], yaw: 90}
  - {kind: cylinder, at: [4.5, 28, 150], radius: 2, height: 54, material: metal, color: black}
  - {kind: model, name: furnace, at: [-6, 1, 151.4], yaw: 180}
  - {kind: model, name: collar, at: [4.5, 2, 150]}
  - {kind: model, name: collar, at: [4.5, 7, 150]}
  - {kind: model, name: collar, at: [4.5, 12, 150]}
  - {kind: model, name: pipes, at: [7, 7.6, 136], yaw: -90}
  - {kind: lamp, at: [-6, 7, 148], color: orange, range: 16}

  # 6. The ledge: a launch sends the baseball through the window, which lets down the plank
  - {kind: box, at: [-29.35, 3.65, 141], size: [33.3, 1.5, 12]}
  - {prop: legs, at: [-18, 4.4, 141], yaw: 90}
  - {prop: legs, at: [-43, 4.4, 141], yaw: 90}
  - {kind: checkpoint, id: ledge, at: [-17, 6, 141], size: [12, 4, 6], yaw: -90}
  - {kind: trigger, at: [-17, 6, 141], size: [6, 4, 12], when: all, say: baseball}
  - {kind: trigger, at: [-19.5, 6.4, 141], size: [9, 4, 9], yaw: -90, when: launch, forward: true, signal: pitch, once: false, marked: true}
  - {kind: box, at: [-28, 4.42, 141], size: [1.6, 0.02, 0.25], yaw: 45, material: paint, color: white, solid: false}
  - {kind: box, at: [-28, 4.42, 141], size: [1.6, 0.02, 0.25], yaw: -45, material: paint, color: white, solid: false}
  - {kind: ball, id: baseball, at: [-31, 5.6, 141], radius: 1.2, velocity: [-50, 0, 0], on: pitch}
  - {kind: ramp, at: [-42, 6.15, 141], size: [5, 3.5, 8], yaw: -90, material: paint, color: red}
  - {kind: model, name: ramp, at: [-42, 6.15, 141], yaw: -90}
  - {kind: breakable, id: window, at: [-63, 13, 141], size: [12, 10, 0.2], yaw: 90, signal: smashed}
  - {kind: box, at: [-62.8, 8, 141], size: [3.4, 0.7, 13.4], material: paint, color: white}
  - {kind: box, at: [-62.8, 18, 141], size: [2.6, 0.7, 13.4], material: paint, color: white}
  - {kind: box, at: [-62.8, 13, 135], size: [2.5, 10, 0.7], material: paint, color: white}
  - {kind: box, at: [-62.8, 13, 147], size: [2.5, 10, 0.7], material: paint, color: white}
  - {kind: lamp, at: [-63, 15, 141], beam: [42, -11, 0], width: 9, color: white, range: 32, brightness: 0.9}
  - {kind: model, name: pipes, at: [-30, 9, 152], yaw: 180}
  - {kind: model, name: lights, at: [-25, 16, 151.6]}
  - {kind: model, name: lights, at: [-45, 16, 151.6]}
  - {kind: model, name: poster, at: [-48, 8, 151.9], yaw: 180}
  - {kind: model, name: splat, at: [-24, 4.4, 146], color: orange}
  - {kind: model, name: clutter, at: [-35, 4.4, 145], color: red}
  - {kind: model, name: cobweb, at: [-61.8, 17.6, 147.6], yaw: -20}
  - {kind: topple, id: plank, at: [-34, 4.4, 135.5], yaw: 180, size: [2.8, 16, 0.2], on: smashed, color: blue}
  - {prop: can, at: [-24, 4.4, 149], color: orange}
  - {kind: box, at: [-24, 3.65, 149.5], size: [8, 1.5, 5]}
  - {prop: bulb, at: [-26, 17, 139]}

  # 7. The washing machine: a taller wall, and only the top of the strip will do
  - {kind: box, at: [-34, -10.8, 110.5], size: [14, 30.4, 21], material: cardboard}
  - {kind: model, name: carton_top, at: [-34, 4.4, 110.5]}
  - {kind: model, name: clutter, at: [-39.4, 4.4, 104], color: blue}
  - {kind: checkpoint, id: washer, at: [-34, 6, 116], size: [14, 4, 6], yaw: 180}
  - {kind: trigger, at: [-34, 6, 116], size: [14, 4, 6], when: all, say: washer}
  - {kind: box, at: [-34, -5.9, 93], size: [14, 40.2, 14], material: paint, color: white}
  - {kind: box, at: [-34, 9.95, 100.05], size: [1.8, 3.7, 0.1], webbable: true}
  - {kind: box, at: [-34, 10.9, 100.05], size: [3.4, 0.14, 0.16], material: paint, color: red, solid: false}
  - {kind: model, name: washer, at: [-34, 14.2, 93]}
  - {prop: bulb, at: [-30, 17, 110]}

  # 8. The laundry line: a gap with no drop to help a swing, so it takes a launch
  - {kind: checkpoint, id: lid, at: [-34, 16.2, 93], size: [14, 5, 12], yaw: 180}
  - {kind: trigger, at: [-34, 16.2, 93], size: [14, 5, 12], when: all, say: line}
  - {kind: model, name: arrow, at: [-34, 14.2, 89], yaw: 180}
  - {kind: cylinder, at: [-27.5, 18.3, 80.6], radius: 0.06, height: 69, rotate: [0, 0, 90], material: cloth, color: white, solid: false}
  - {kind: box, at: [-34, 17.6, 80.6], size: [2.4, 1.4, 0.1], webbable: true}
  - {kind: model, name: flannel, at: [-34, 18.3, 80.55]}
  - {kind: model, name: sock, at: [-39, 18.3, 80.6], color: yellow}
  - {kind: model, name: sock, at: [-42, 18.3, 80.6], color: purple}
  - {kind: model, name: shirt, at: [-25, 18.3, 80.6], color: blue}
  - {kind: model, name: shirt, at: [-55, 18.3, 80.6], color: orange}
  - {kind: model, name: sock, at: [-6, 18.3, 80.6], color: red}
  - {prop: bulb, at: [-38, 27, 82]}

  # 9. The stairs: three risers, taken any way you like
  - {kind: box, at: [-34, -5.9, 67.75], size: [14, 40.2, 15.5], material: paint, color: teal}
  - {kind: checkpoint, id: stairs, at: [-34, 15.7, 70], size: [14, 4, 8], yaw: 180}
  - {kind: model, name: chest, at: [-34, 14.2, 67.75]}
  - {kind: model, name: rug, at: [-34, 14.21, 67.6]}
  - {kind: model, name: clutter, at: [-39.4, 14.2, 62.6], color: red}
  - {kind: trigger, at: [-34, 15.7, 70], size: [14, 4, 8], when: all, say: stairs}
  - {kind: box, at: [-34, -3.4, 53.5], size: [14, 45.2, 13], color: brown}
  - {kind: box, at: [-34, -0.4, 40.5], size: [14, 51.2, 13], color: brown}
  - {kind: box, at: [-34, 3.1, 27.5], size: [14, 58.2, 13], color: brown}
  - {prop: tread, at: [-34, 19.2, 60]}
  - {prop: tread, at: [-34, 25.2, 47]}
  - {prop: tread, at: [-34, 32.2, 34]}
  - {kind: model, name: banister, at: [-41.6, 19.2, 60]}
  - {kind: model, name: banister, at: [-41.6, 25.2, 47]}
  - {kind: model, name: lights, at: [-61.6, 38, -2], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 38, 18], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 38, 38], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 36, 58], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 33, 78], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 32, 98], yaw: 90}
  - {kind: model, name: lights, at: [-61.6, 28, 118], yaw: 90}
  - {kind: model, name: pipes, at: [-62, 25, 12], yaw: 90}
  - {kind: model, name: poster, at: [-61.9, 31, 17], yaw: 90}
  - {kind: box, at: [-34, 16.4, 60.05], size: [9, 4.2, 0.1], webbable: true}
  - {kind: box, at: [-34, 21.9, 47.05], size: [9, 5.2, 0.1], webbable: true}
  - {kind: box, at: [-34, 28.4, 34.05], size: [9, 6.2, 0.1], webbable: true}
  - {kind: web, at: [-34, 18.4, 60.6], radius: 0.6}
  - {kind: web, at: [-36.5, 24, 47.6], radius: 0.6}
  - {prop: bulb, at: [-30, 28, 61]}
  - {prop: bulb, at: [-30, 39, 38]}

  # 10. The coat hanger, and the garden
  - {kind: checkpoint, id: landing, at: [-34, 33.7, 27], size: [14, 4, 12], yaw: -90}
  # A team that somehow got here with the window whole is not stranded: this sends the ball too.
  - {kind: trigger, at: [-34, 33.7, 27], size: [14, 4, 12], when: all, say: hanger, signal: pitch, once: false}
  - {kind: box, at: [-46, 31.45, 26], size: [10, 1.5, 10]}
  - {kind: model, name: arrow, at: [-41, 32.2, 27], yaw: -90}
  - {kind: cylinder, at: [-47, 45.5, 29], radius: 0.12, height: 19, material: metal, solid: false}
  - kind: ride
    id: hanger
    at: [-47, 33.6, 29]
    size: [5, 4, 4]
    seconds: 11
    on: smashed
    path: [[-4, 0, 2.5], [-3, -2, 20], [-2, -7, 44], [-1, -11, 68], [3, -15, 92], [1, -18, 108], [-8, -20, 112], [-18, -20.6, 112], [-28, -22, 112], [-38, -24, 112]]
  - {kind: trigger, at: [-49, 27, 73], size: [12, 14, 6], say: farewell}
  - {kind: box, at: [-94, 6.5, 141], size: [60, 2, 90], material: grass}
  - {kind: box, at: [-124, 40, 141], size: [2, 70, 90], material: glow, color: blue}
  - {kind: box, at: [-94, 40, 186], size: [60, 70, 2], material: glow, color: blue}
  - {kind: box, at: [-94, 40, 96], size: [60, 70, 2], material: glow, color: blue}
  - {kind: box, at: [-94, 75, 141], size: [60, 2, 90], material: glow, color: blue, solid: false}
  - {kind: box, at: [-63.2, 40, 170], size: [2, 70, 34], material: brick}
  - {kind: sphere, at: [-120, 30, 150], radius: 7, material: glow, solid: false}
  - {kind: lamp, at: [-92, 22, 141], color: white, range: 60, brightness: 0.8}
  - {kind: model, name: flower, at: [-92, 7.5, 134], color: white, yaw: 90}
  - {kind: model, name: flower, at: [-96, 7.5, 147], color: red, yaw: 90}
  - {kind: model, name: flower, at: [-80, 7.5, 149], color: purple, yaw: 90}
  - {kind: model, name: flower, at: [-101, 7.5, 138], color: orange, yaw: 90}
  - {kind: model, name: flower, at: [-76, 7.5, 132], color: yellow, yaw: 60, scale: 0.8}
  - {kind: model, name: flower, at: [-106, 7.5, 152], color: white, yaw: 100, scale: 1.5}
  - {kind: model, name: flower, at: [-104, 7.5, 126], color: red, yaw: 70, scale: 1.4}
  - {kind: model, name: flower, at: [-92, 7.5, 158], color: yellow, yaw: 120, scale: 1.2}
  - {kind: model, name: tuft, at: [-72, 7.5, 148], scale: 1}
  - {kind: model, name: tuft, at: [-80, 7.5, 133], scale: 1}
  - {kind: model, name: tuft, at: [-88, 7.5, 150], scale: 1.2}
  - {kind: model, name: tuft, at: [-95, 7.5, 141], scale: 1}
  - {kind: model, name: tuft, at: [-98, 7.5, 130], scale: 1.6}
  - {kind: model, name: tuft, at: [-100, 7.5, 156], scale: 1.8}
  - {kind: model, name: tuft, at: [-108, 7.5, 144], scale: 2}
  - {kind: model, name: tuft, at: [-86, 7.5, 126], scale: 1.5}
  - {kind: model, name: tuft, at: [-108, 7.5, 134], scale: 1.6}
  - {kind: model, name: tuft, at: [-84, 7.5, 157], scale: 1.5}
  - {kind: model, name: fence, at: [-114, 7.5, 111], yaw: 90, scale: 0.75}
  - {kind: model, name: fence, at: [-114, 7.5, 141], yaw: 90, scale: 0.75}
  - {kind: model, name: fence, at: [-114, 7.5, 171], yaw: 90, scale: 0.75}
  - {kind: model, name: cloud, at: [-120, 25, 130], yaw: 90, scale: 10}
  - {kind: model, name: cloud, at: [-120, 24, 170], yaw: 90, scale: 8}
  - {kind: finish, at: [-84, 10, 141], size: [8, 5, 4], yaw: -90}

  # The crumbs
  - {kind: crumb, id: crumb1, at: [-11.6, 7, 19.6]}
  - {kind: crumb, id: crumb2, at: [-3, 10, 110]}
  - {kind: crumb, id: crumb3, at: [-44.6, 21, 41]}
