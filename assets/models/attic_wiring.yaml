# Three slack wires, too thin for anyone but a roach, along the rotten boards toward -z.
format: 1
parts:
  - {shape: cord, path: [[-1.2, 0, 0], [-1.2, 0, -16], [-4.2, 0, -22.5], [-4.2, 0, -29], [-1.2, 0, -36], [-1.2, 0, -51], [1.8, 0, -57.5], [-1.2, 0, -64], [-1.2, 0, -69]], radius: 0.03, color: 803028, copies: 3, shift: [1.2, 0, 0]}
