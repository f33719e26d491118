# The spider's body, about its centre and facing +z. Its legs and eyes are animated, so they are not here.
format: 1
parts:
  - {shape: ball, at: [0, 0.07, -0.22], size: [0.58, 0.54, 0.64], color: 4a2a48, pattern: fur}
  - {shape: ball, at: [0, 0.085, -0.17], size: [0.584, 0.544, 0.24], color: e8672c, pattern: fur, glow: 0.06, tinted: true}
  - {shape: ball, at: [0, 0.09, -0.37], size: [0.51, 0.48, 0.17], color: e8672c, pattern: fur, glow: 0.06, tinted: true}
  - {shape: ball, at: [0, 0.06, -0.53], size: [0.14, 0.14, 0.12], color: ffe6b8, pattern: fur}
  - {shape: ball, at: [0, 0, 0.16], size: [0.52, 0.44, 0.46], color: e8672c, pattern: fur, glow: 0.06, tinted: true}
  - {shape: ball, at: [0.225, 0.1, 0.22], size: [0.072, 0.072, 0.072], color: 1c1420, pattern: glossy, mirror: true}
  - {shape: ball, at: [0.055, -0.11, 0.36], size: [0.08, 0.13, 0.08], color: ffe6b8, pattern: fur, mirror: true}
  - {shape: cord, path: [[0, 0.19, 0.14], [0, 0.3, 0.13], [0, 0.37, 0.17]], radius: 0.022, tip: 0.3, color: 4a2a48}
  - {shape: cord, path: [[0, 0.19, 0.14], [0.03, 0.3, 0.13], [0.09, 0.36, 0.17]], radius: 0.022, tip: 0.3, color: 4a2a48, mirror: true}
