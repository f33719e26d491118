# One plate of the pill bug's back while she stands: an arch over the origin, in the x-y plane.
format: 1
parts:
  - {shape: ball, at: [0, 0.12, 0], size: [0.74, 0.6, 0.3], color: 565090, pattern: glossy}
  - {shape: cord, path: [[0, 0.41, -0.03], [0.19, 0.365, -0.03], [0.32, 0.25, -0.03], [0.37, 0.08, -0.03]], radius: 0.028, color: ffd860, pattern: glossy, glow: 0.12, tinted: true, mirror: true}
