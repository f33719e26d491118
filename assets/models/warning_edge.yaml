# A striped sill along x, 10 long, that marks a drop.
format: 1
parts:
  - {shape: box, size: [10, 0.06, 0.7], color: ffc820, pattern: stripes, glow: 0.12}
