# Stepped stone under a landing, in a corner with walls at x = 0 and z = 0.
format: 1
parts:
  - {shape: box, at: [-3, -0.5, 3], size: [6, 1, 6], color: a89080, pattern: stone}
  - {shape: box, at: [-2, -1.5, 2], size: [4, 1, 4], color: 988070, pattern: stone}
  - {shape: box, at: [-1, -2.5, 1], size: [2, 1, 2], color: 887060, pattern: stone}
