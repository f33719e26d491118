# The porch light's bulb, 3 across, about the middle of its glass.
format: 1
parts:
  - {shape: lathe, outline: [[0, -1.5], [1, -1.15], [1.5, -0.2], [1.25, 0.8], [0.65, 1.8]], color: ffe8b0, pattern: glossy, glow: 0.8}
  - {shape: lathe, outline: [[0.65, 1.8], [0.75, 2], [0.6, 2.2], [0.75, 2.4], [0.6, 2.6], [0.3, 3], [0, 3]], color: e0b050, pattern: metal}
solids:
  - {shape: ball, size: [2.9, 2.9, 2.9], material: glass}
