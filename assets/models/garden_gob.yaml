# Gob, off duty and cheering, 1 across.
format: 1
parts:
  - {shape: ball, at: [0, 0.42, 0], size: [1, 0.88, 0.95], color: 58e060, pattern: glossy, glow: 0.25}
  - {shape: ball, at: [0.18, 0.6, 0.38], size: [0.26, 0.3, 0.16], color: white, glow: 0.3, mirror: true}
  - {shape: ball, at: [0.18, 0.6, 0.45], size: [0.12, 0.15, 0.06], color: 102018, mirror: true}
  - {shape: ball, at: [0, 0.33, 0.44], size: [0.3, 0.2, 0.08], color: 184020}
  - {shape: cord, path: [[0.4, 0.45, 0], [0.62, 0.7, 0], [0.66, 1, 0]], radius: 0.1, color: 58e060, pattern: glossy, glow: 0.25, mirror: true}
