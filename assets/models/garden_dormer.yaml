# The attic's gable, 22 wide, with a round window that a stolen bulb lights. It faces +z.
format: 1
parts:
  - {shape: slab, size: [1, 1, 1], outline: [[-11, 0], [11, 0], [11, 11], [0, 20], [-11, 11]], color: f8f0dc, pattern: wood}
  - {shape: box, at: [6.2, 15.4, 0.8], rotate: [0, 0, -39.3], size: [17, 1, 3.4], color: b84838, pattern: tile, mirror: true}
  - {shape: cylinder, at: [0, 5.4, 0.55], rotate: [90, 0, 0], size: [9.6, 0.1, 9.6], color: ffd868, glow: 0.9}
  - {shape: ring, at: [0, 5.4, 0.6], rotate: [90, 0, 0], size: [10, 1, 10], radius: 0.45, color: 389888}
  - {shape: box, at: [0, 5.4, 0.65], size: [0.35, 10, 0.2], color: 389888}
  - {shape: box, at: [0, 5.4, 0.65], size: [10, 0.35, 0.22], color: 389888}
solids:
  - {shape: box, at: [0, 5.5, 0], size: [22, 11, 1.4]}
