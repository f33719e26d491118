# Two plates a rope's length apart. Press both, and the gate stays up for five seconds or more.
format: 1
entities:
  - {kind: plate, at: [-3, 0.1, 0], signal: left}
  - {kind: plate, at: [3, 0.1, 0], signal: right}
  - {kind: logic, at: [-4, 3, 5.8], yaw: 180, input: left, input2: right, signal: both, visible: true}
  - {kind: logic, at: [4, 3, 5.8], yaw: 180, rule: timer, input: both, seconds: 5, signal: lately, visible: true}
  - {kind: logic, at: [0, 6, 5.8], rule: any, input: both, input2: lately, signal: open}
  - {kind: gate, at: [0, 2.5, 6], while: open}
  - {kind: lamp, at: [0, 5.5, 5], color: green, while: open}
