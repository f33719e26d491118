# Two guards. Trip both with a tight rope, and the gate lifts.
format: 1
entities:
  - {kind: roach, at: [-1.5, 0.4, 4], yaw: 180, path: [[0, 0, -8]], down_time: 0, signal: first}
  - {kind: roach, at: [2, 0.4, 5], yaw: 180, sight: 6, down_time: 0, signal: second}
  - {kind: logic, at: [4, 3, 6.8], yaw: 180, input: first, input2: second, signal: clear, visible: true}
  - {kind: gate, at: [0, 2.5, 7], on: clear}
