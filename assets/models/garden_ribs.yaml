# The stalk, ribs and edge of a dead leaf, 6 long along x, to go round a floor that crumbles.
format: 1
parts:
  - {shape: cord, path: [[-6, -1.6, 0], [-4.4, -0.3, 0], [-3, 0, 0], [3.3, 0, 0]], radius: 0.14, tip: 0.3, color: 7a4820}
  - {shape: cord, path: [[-2.9, 0, 0], [-2.5, 0, 1.8], [-1.2, 0, 2.3], [1.2, 0, 2.3], [2.4, 0, 1.8], [3.3, 0, 0]], radius: 0.06, color: 9a5c24, copies: 2, turn: [180, 0, 0]}
  - {shape: cord, path: [[-1, 0, 2.2], [-2.2, 0, 0], [-1, 0, -2.2]], radius: 0.05, color: 7a4820, copies: 3, shift: [1.4, 0, 0]}
