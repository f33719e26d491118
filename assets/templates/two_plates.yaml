# Two plates a rope's length apart. Press both, and the gate stays up for five seconds.
format: 1
entities:
  - {kind: plate, at: [-3, 0.1, 0], signal: left}
  - {kind: plate, at: [3, 0.1, 0], signal: right}
  - {kind: logic, at: [-4, 3, 5.8], yaw: 180, input: left, input2: right, signal: both, visible: true}
  - {kind: logic, at: [4, 3, 5.8], yaw: 180, rule: timer, input: both, seconds: 5, signal: open, visible: true}
  - {kind: gate, at: [0, 2.5, 6], while: open}
  - {kind: lamp, at: [0, 5.5, 5], color: green, while: open}
