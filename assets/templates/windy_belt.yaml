# A belt that runs against the team, and a fan that blows across it.
format: 1
entities:
  - {kind: conveyor, at: [0, 0, 2], speed: -3}
  - {kind: fan, at: [4, 1.5, 2], yaw: -90, size: [3, 3, 9]}
