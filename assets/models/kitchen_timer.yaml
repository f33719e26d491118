# The face of an egg timer, 5 across, flat under its winder.
format: 1
parts:
  - {shape: cylinder, size: [5, 0.06, 5], color: c8402f, pattern: glossy}
  - {shape: cylinder, size: [4.5, 0.08, 4.5], color: f4f0e4}
  - {shape: cylinder, size: [2.2, 0.1, 2.2], color: f8b820, glow: 0.2}
  - {shape: box, at: [0, 0, 1.85], size: [0.12, 0.1, 0.55], color: 2c2434, copies: 12, turn: [0, 30, 0]}
