# The pill bug's head and feelers, facing +z. They do not turn with the shell.
format: 1
parts:
  - {shape: ball, at: [0, 0, 0.3], size: [0.44, 0.36, 0.34], color: 8a86b8}
  - {shape: cord, path: [[0.07, 0.13, 0.38], [0.15, 0.34, 0.46], [0.3, 0.36, 0.56]], radius: 0.022, tip: 0.5, color: 3c3860, mirror: true}
  - {shape: cord, path: [[0, -0.07, 0.47], [0.1, -0.09, 0.45], [0.19, -0.05, 0.42]], radius: 0.032, tip: 0.3, color: f4f0ff, mirror: true}
