format: 1
name: "Ada: 蜘蛛"
sensitivity: 2.5
invert_x: true
invert_y: true
brace: toggle
reel: toggle
field_of_view: 75
text_size: 120
shake: false
fullscreen: true
quality: low
volume: 30
effects: 70
music: 10
keys:
  forward: [f4]
  left: [f5]
  back: [f6]
  right: [f7]
  jump: [f8]
  ability: [f9]
  brace: [f10]
  reel: [f11]
  untangle: [f12]
  swap: [f13]
  order: [f14]
  ping: [f15]
  countdown: [f16]
  chat: [f17]
  checkpoint: [f18]
  skip: [f19]
  help: [f20]
  network: [f21]
  build: [f22]
second_keys:
  jump: ["keypad 0", "right alt"]
  reel: ["mouse 4"]
buttons:
  jump: ["pad lefttrigger"]
  brace: ["pad a", "pad leftstick"]
recent:
  - "dragline://127.0.0.1:1/"
  - "dragline://127.0.0.2:2/"
