# Finds a server for one more room: the fullest that is in use and has space, or else a fresh one.
apiVersion: allocation.agones.dev/v1
kind: GameServerAllocation
spec:
  scheduling: Packed
  selectors:
    - matchLabels:
        agones.dev/fleet: dragline
      gameServerState: Allocated
      counters:
        rooms: {minAvailable: 1}
    - matchLabels:
        agones.dev/fleet: dragline
      gameServerState: Ready
      counters:
        rooms: {minAvailable: 1}
  priorities:
    - {type: Counter, key: rooms, order: Ascending}
  counters:
    rooms: {action: Increment, amount: 1}
