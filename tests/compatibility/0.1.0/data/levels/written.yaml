format: 1
name: "Everything: at once"
min_players: 1
next: drain
facing: 45
about: One of each kind, with no field at its default.
seats:
  - {character: spider, at: [-1, 0.5, 0]}
  - {character: moth, at: [1, 0.5, 0]}
  - {character: slime, at: [3, 0.5, 0]}
  - {character: pillbug, at: [5, 0.5, 0]}
props:
  can:
    - {kind: cylinder, at: [0, 2, 1], radius: 1.8, height: 4}
entities:
  - {kind: box, at: [0, -0.5, 0], size: [40, 1, 40], webbable: true}
  - {kind: box, at: [500, 1, 100], size: [1200, 1, 40]}
  - {kind: trigger, id: greeter, at: [0, 1, 0], say: hello}
  - {kind: lava, id: puddle, at: [-1, 0, 8], size: [12, 1, 1]}
  - {prop: can, at: [15, 0, 5], yaw: 90, color: blue}
  - {kind: box, id: my_box, at: [0, 3, 100], yaw: 30, rotate: [0.5, 0.5, 0.5], material: grass, color: black, webbable: true, solid: false, visible: false, slick: true, size: [1.0625, 1.0625, 1.0625]}
  - {kind: ramp, id: my_ramp, at: [50, 3, 100], yaw: 30, rotate: [0.5, 0.5, 0.5], material: grass, color: black, webbable: true, solid: false, visible: false, slick: true, size: [1.0625, 1.0625, 1.0625]}
  - {kind: cylinder, id: my_cylinder, at: [100, 3, 100], yaw: 30, rotate: [0.5, 0.5, 0.5], material: grass, color: black, webbable: true, solid: false, visible: false, slick: true, radius: 0.53125, height: 1.0625}
  - {kind: sphere, id: my_sphere, at: [150, 3, 100], yaw: 30, rotate: [0.5, 0.5, 0.5], material: grass, color: black, webbable: true, solid: false, visible: false, slick: true, radius: 0.53125}
  - {kind: blade, id: my_blade, at: [200, 3, 100], yaw: 30, period: 2.125, phase: 0.5, running: false, switch: bell, length: 6.375, amplitude: 31.875, damage: 41}
  - {kind: wipeout, id: my_wipeout, at: [250, 3, 100], yaw: 30, period: 15.9375, phase: 0.5, running: false, switch: bell, radius: 7.4375, direction: counterclockwise, size: [5.3125, 0.53125, 2.125]}
  - {kind: lava, id: my_lava, at: [300, 3, 100], yaw: 30, size: [4.25, 1.0625, 4.25]}
  - {kind: web, id: my_web, at: [350, 3, 100], yaw: 30, radius: 1.0625}
  - {kind: checkpoint, id: my_checkpoint, at: [400, 3, 100], yaw: 30, size: [6.375, 4.25, 4.25]}
  - {kind: finish, id: my_finish, at: [450, 3, 100], yaw: 30, size: [6.375, 4.25, 2.125]}
  - {kind: lamp, id: my_lamp, at: [500, 3, 100], yaw: 30, color: black, range: 14.875, brightness: 1.0625, beam: [0.5, 0.5, 0.5], width: 8.5}
  - {kind: pit, id: my_pit, at: [550, 3, 100], yaw: 30, size: [4.25, 1.0625, 4.25]}
  - {kind: trigger, id: my_trigger, at: [600, 3, 100], yaw: 30, size: [4.25, 4.25, 4.25], when: launch, signal: bell, say: farewell, once: false, marked: true}
  - {kind: topple, id: my_topple, at: [650, 3, 100], yaw: 30, size: [2.55, 17, 0.2125], lean: -3.75, fallen: 95.625, seconds: 1.9125, on: bell, signal: bell, color: black}
  - {kind: ball, id: my_ball, at: [700, 3, 100], yaw: 30, radius: 1.0625, velocity: [0.5, 0.5, 21.25], on: bell, patience: 5.3125}
  - {kind: breakable, id: my_breakable, at: [750, 3, 100], yaw: 30, size: [6.375, 4.25, 0.2125], signal: bell}
  - {kind: ride, id: my_ride, at: [800, 3, 100], yaw: 30, size: [5.3125, 4.25, 4.25], path: [[0, 2, 10], [1, 0, 20]], seconds: 8.5, on: bell, signal: bell}
  - {kind: model, id: my_model, at: [850, 3, 100], yaw: 30, name: sample, scale: 1.0625, rotate: [0.5, 0.5, 0.5], color: black}
  - {kind: pad, id: my_pad, at: [900, 3, 100], yaw: 30, radius: 1.275, lift: 17, boost: 0.5, tilt: 0.5, stiff: true}
  - {kind: loop, id: my_loop, at: [950, 3, 100], yaw: 30, radius: 2.55, width: 2.3375, color: black}
  - {kind: crust, id: my_crust, at: [1000, 3, 100], yaw: 30, size: [4.25, 0.53125, 4.25], signal: bell}
  - {kind: gate, id: my_gate, at: [1050, 3, 100], yaw: 30, size: [6.375, 5.3125, 0.31875], on: bell}
tuning: {gravity: 26.5625, run_speed: 6.375, run_up_time: 0.138125, stop_time: 0.2125, dragged_friction: 6.375, jump_height: 1.59375, coyote_time: 0.1275, jump_buffer_time: 0.10625, air_control: 21.25, swing_control: 7.4375, swing_drag: 0.1275, fly_speed: 6.375, fly_climb_speed: 4.25, fly_control: 25.5, web_range: 25.5, web_reach: 0.6375, web_grace_time: 0.6375, rope_length: 6.375, stage_length: 1.59375, pull_time: 0.425, wind_up_time: 0.31875, launch_speed: 25.5, launch_tilt: 26.5625, reel_time: 3.1875, untangle_time: 1.0625, dash_speed: 14.875, dash_time: 0.2125, dash_cooldown: 0.85, slam_speed: 23.375, roll_speed: 10.625, roll_torque: 100.938, roll_grip: 1.16875, roll_drag: 17, turn_assist: 8.5}
