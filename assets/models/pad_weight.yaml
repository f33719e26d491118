# The mark of a stiff pad: a picture of a weight, lying on its face.
format: 1
parts:
  - {shape: slab, outline: [[-0.36, -0.3], [0.36, -0.3], [0.24, 0.16], [-0.24, 0.16]], size: [1, 1, 0.06], rotate: [90, 0, 0], color: ffd860, glow: 0.6}
  - {shape: ring, at: [0, 0, 0.26], size: [0.24, 1, 1], radius: 0.04, color: ffd860, glow: 0.6}
