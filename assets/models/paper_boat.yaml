# A paper boat, afloat at y = 0 and heading along z.
format: 1
parts:
  - {shape: slab, at: [0.5, 0, 0], rotate: [0, 90, -24], size: [1, 1, 0.05], outline: [[-1.6, -0.2], [1.6, -0.2], [3, 1.5], [-3, 1.5]], color: f4f0e0, glow: 0.1, mirror: true}
  - {shape: slab, rotate: [0, 90, 0], size: [1, 1, 0.4], outline: [[-1.6, 0], [1.6, 0], [0, 3.2]], color: d8e4f0, glow: 0.1}
