# The front of a spice chest, 24 by 16, about its middle, facing +z.
format: 1
parts:
  - {shape: box, size: [24, 16, 0.2], color: 6a4428, pattern: wood}
  - {shape: box, at: [-8.6, 3.6, 0.1], size: [4.6, 2.2, 0.2], color: c8985c, pattern: wood, copies: 4, shift: [5.7, 0, 0]}
  - {shape: box, at: [-8.6, 6.4, 0.1], size: [4.6, 2.2, 0.2], color: c8985c, pattern: wood, copies: 4, shift: [5.7, 0, 0]}
  - {shape: box, at: [-8.6, -4.4, 0.1], size: [4.6, 2.2, 0.2], color: c8985c, pattern: wood, copies: 4, shift: [5.7, 0, 0]}
  - {shape: box, at: [-8.6, 3.6, 0.2], size: [1.8, 0.8, 0.2], color: f4ead2, copies: 4, shift: [5.7, 0, 0]}
  - {shape: box, at: [-8.6, 6.4, 0.2], size: [1.8, 0.8, 0.2], color: f4ead2, copies: 4, shift: [5.7, 0, 0]}
  - {shape: box, at: [-8.6, -4.4, 0.2], size: [1.8, 0.8, 0.2], color: f4ead2, copies: 4, shift: [5.7, 0, 0]}
