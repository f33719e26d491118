# Both players stand in the ring, and the skis fall.
format: 1
entities:
  - {kind: trigger, at: [0, 1.5, -3], size: [4, 3, 4], when: all, signal: bridge, marked: true}
  - {kind: topple, at: [0, 0, 0], size: [2.8, 14, 0.2], on: bridge}
