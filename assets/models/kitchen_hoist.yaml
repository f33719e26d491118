# The wire and wheels that the hooks run on, from the floor to the worktop.
format: 1
parts:
  - {shape: box, at: [0, 14, 0.9], size: [0.06, 28, 0.06], color: c4ccd6, glow: 0.2}
  - {shape: box, at: [0, 28.3, 5.5], size: [0.2, 0.2, 13], color: c4ccd6, pattern: metal}
  - {shape: box, at: [0, 24, 11.9], size: [0.06, 8.4, 0.06], color: c4ccd6, glow: 0.2}
  - {shape: cylinder, at: [0, 29.4, 0], rotate: [0, 0, 90], size: [2, 0.4, 2], color: c87840, pattern: glossy, copies: 2, shift: [0, 0, 11]}
  - {shape: box, at: [4, 29.4, 0], size: [8, 0.3, 0.3], color: c4ccd6, pattern: metal, copies: 2, shift: [0, 0, 11]}
  - {shape: box, size: [0.6, 0.05, 2.4], color: 2c2434, copies: 2, shift: [0, 20, 11]}
