# A steady flame and a pulsing one. The moth's gust blows either out, or spins the pinwheel, which
# shuts off the steady one.
format: 1
entities:
  - {kind: pinwheel, at: [0, 1.6, -3], yaw: 180, signal: breeze}
  - {kind: logic, at: [0, 3, -3], rule: not, input: breeze, signal: gas}
  - {kind: flame, at: [-1.5, 0, 0], while: gas}
  - {kind: flame, at: [1.5, 0, 0], period: 3, duty: 0.5}
