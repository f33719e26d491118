# A chain that hangs down from the origin, 16 long, with a hook.
format: 1
parts:
  - {shape: cord, path: [[0, 0, 0], [0.35, -0.3, 0], [0.35, -1.1, 0], [0, -1.4, 0], [-0.35, -1.1, 0], [-0.35, -0.3, 0], [0, 0, 0]], radius: 0.12, color: 787880, pattern: rust, copies: 13, turn: [0, 90, 0], shift: [0, -1.12, 0]}
  - {shape: cord, path: [[0, -14.6, 0], [0, -15.6, 0], [-0.7, -16.3, 0], [-0.3, -17.2, 0], [0.6, -17.1, 0], [0.9, -16.3, 0]], radius: 0.24, tip: 0.3, color: e0b030, pattern: rust}
