# Sweep three marbles into the tray with a tight rope, and the gate lifts.
format: 1
entities:
  - {kind: marble, at: [-1, 0.35, -3], radius: 0.35, weight: 1}
  - {kind: marble, at: [0, 0.35, -3.5], radius: 0.35, weight: 1, color: yellow}
  - {kind: marble, at: [1, 0.35, -3], radius: 0.35, weight: 1, color: blue}
  - {kind: plate, at: [0, 0.1, 2], size: [3.6, 0.2, 3], weight: 3, signal: full}
  - {kind: box, at: [0, 0.5, 3.7], size: [4.4, 1, 0.4], material: cloth}
  - {kind: box, at: [2, 0.5, 2.5], size: [0.4, 1, 2], material: cloth}
  - {kind: box, at: [-2, 0.5, 2.5], size: [0.4, 1, 2], material: cloth}
  - {kind: gate, at: [0, 2.5, 7], on: full}
