# The head of a swinging blade, about its middle. What hurts is 2.4 by 1.2.
format: 1
parts:
  - shape: slab
    outline: [[0, 0.18], [-1.2, 0.6], [-1.14, 0.23], [-0.97, -0.11], [-0.7, -0.37], [-0.37, -0.54], [0, -0.6], [0.37, -0.54], [0.7, -0.37], [0.97, -0.11], [1.14, 0.23], [1.2, 0.6]]
    size: [1, 1, 0.04]
    color: e8f0f8
    pattern: glossy
    glow: 0.25
  - shape: slab
    outline: [[0, 0.2], [-0.94, 0.53], [-0.89, 0.24], [-0.76, -0.02], [-0.55, -0.22], [-0.29, -0.36], [0, -0.4], [0.29, -0.36], [0.55, -0.22], [0.76, -0.02], [0.89, 0.24], [0.94, 0.53]]
    size: [1, 1, 0.12]
    color: c8402f
    pattern: metal
  - {shape: cylinder, at: [0, 0.85, 0], size: [0.26, 1.7, 0.26], color: f0c040, pattern: stripes}
  - {shape: cylinder, rotate: [90, 0, 0], size: [0.3, 0.3, 0.3], pattern: metal}
