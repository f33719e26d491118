# Two blades, and a ring that stops them or starts them again.
format: 1
entities:
  - {kind: trigger, at: [4, 1.5, -3], size: [2, 3, 2], signal: halt, once: false, marked: true}
  - {kind: box, at: [0, 7.3, 1.5], size: [1, 0.6, 5], color: brown}
  - {kind: blade, at: [0, 6.8, 0], amplitude: 45, switch: halt}
  - {kind: blade, at: [0, 6.8, 3], amplitude: 45, phase: 180, switch: halt}
