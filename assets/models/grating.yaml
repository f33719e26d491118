# A street grating, 8 by 8, seen from below with the day behind it.
format: 1
parts:
  - {shape: box, at: [0, 0.6, 0], size: [8, 0.2, 8], color: d8f0ff, glow: 1}
  - {shape: box, at: [-4, 0, 0], size: [0.6, 0.8, 8.6], color: 504840, pattern: rust, copies: 6, shift: [1.6, 0, 0]}
