# The grooves of a draining board, 16 by 10, flat on its top.
format: 1
parts:
  - {shape: box, at: [-7, 0, 0], size: [0.5, 0.06, 10], color: 68788c, pattern: metal, copies: 11, shift: [1.4, 0, 0]}
