format: 1
like: tower
name: The Tower, above lava
about: No checkpoints, and the hearth is filling up. It starts to rise at your first step.
tuning: {sudden_death: true}
environment: {fog: 70280e, bounce: e06828, ambience: fire}
entities:
  - {kind: flood, at: [0, -3, 0], size: [36, 2, 36], speed: 0.17, rise: 64, on: climbing}
  - {kind: trigger, at: [14, 4, -4], size: [12, 6, 8], once: false, signal: climbing}
