# Stand in the two rings. The hook comes up between them, and lifts the team to the shelf by its
# rope.
format: 1
entities:
  - {kind: mover, at: [0, -0.8, 0], yaw: 90, shape: hook, size: [1.8, 1.3, 0.25], path: [[0, 11.5, 0], [0, 11.5, 6], [0, 3, 6]], period: 14}
  - {kind: trigger, at: [2, 1, 0], size: [1.6, 2, 1.6], marked: true, once: false}
  - {kind: trigger, at: [-2, 1, 0], size: [1.6, 2, 1.6], marked: true, once: false}
  - {kind: box, at: [0, 1.5, 7], size: [8, 3, 6]}
