# Spilt paint.
format: 1
parts:
  - {shape: lathe, outline: [[1, 0], [0.93, 0.03], [0, 0.03]], color: c8402f, pattern: glossy, tinted: true}
  - {shape: lathe, at: [0.85, 0, 0], outline: [[0.6, 0], [0.54, 0.03], [0, 0.03]], color: c8402f, pattern: glossy, tinted: true, copies: 3, turn: [0, 105, 0]}
  - {shape: slab, at: [1.9, 0, 0.5], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[0.24, 0], [0.194, 0.141], [0.074, 0.228], [-0.074, 0.228], [-0.194, 0.141], [-0.24, 0], [-0.194, -0.141], [-0.074, -0.228], [0.074, -0.228], [0.194, -0.141]], color: c8402f, pattern: glossy, tinted: true, copies: 3, turn: [0, 105, 0]}
  - {shape: slab, at: [1, 0, -1.8], rotate: [90, 0, 0], size: [1, 1, 0.03], outline: [[0.13, 0], [0.092, 0.092], [0, 0.13], [-0.092, 0.092], [-0.13, 0], [-0.092, -0.092], [0, -0.13], [0.092, -0.092]], color: c8402f, pattern: glossy, tinted: true, copies: 4, turn: [0, 77, 0]}
