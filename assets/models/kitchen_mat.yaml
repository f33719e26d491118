# A flat striped mat, 12 by 9.
format: 1
parts:
  - {shape: box, size: [12, 0.06, 9], color: b08850, pattern: cloth, tinted: true}
  - {shape: box, at: [0, 0, -3.6], size: [12.02, 0.08, 0.4], color: f4ead2, pattern: cloth, copies: 2, shift: [0, 0, 7.2]}
  - {shape: box, at: [0, 0, -2.8], size: [12.02, 0.08, 0.2], color: 5a3428, pattern: cloth, copies: 2, shift: [0, 0, 5.6]}
  - {shape: box, at: [6.3, 0, -4.2], size: [0.7, 0.05, 0.16], color: f4ead2, mirror: true, copies: 15, shift: [0, 0, 0.6]}
