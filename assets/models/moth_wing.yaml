# One wing, a unit long, from its root along +x.
format: 1
parts:
  - {shape: ball, at: [0.5, 0, 0], size: [1, 0.04, 0.64], color: 58c4b8, pattern: fur, glow: 0.1, tinted: true}
  - {shape: ball, at: [0.64, 0, 0], size: [0.36, 0.056, 0.34], color: fff0c8, glow: 0.15}
  - {shape: ball, at: [0.64, 0, 0], size: [0.18, 0.07, 0.18], color: 28485c}
