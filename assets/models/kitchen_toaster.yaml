# A toaster, 5 by 3.5 by 12, with one wide slot along z.
format: 1
parts:
  - {shape: box, at: [0, 1.75, 0], size: [5, 3.5, 12], color: d8e0e8, pattern: glossy}
  - {shape: box, at: [0, 0.4, 0], size: [5.1, 0.8, 12.1], color: c8402f, pattern: glossy}
  - {shape: box, at: [0.75, 3.48, 0], size: [3.5, 0.08, 8.8], color: ff7030, glow: 0.7}
  - {shape: box, at: [0, 2, 6], size: [0.3, 2, 0.1], color: 2c2434}
  - {shape: box, at: [0, 2.7, 6.1], size: [1.6, 0.4, 0.4], color: 2c2434}
solids:
  - {shape: box, at: [0, 1.75, 0], size: [5, 3.5, 12], material: metal}
