# Keeps space for 64 more rooms, on 1 to 100 servers.
apiVersion: autoscaling.agones.dev/v1
kind: FleetAutoscaler
metadata:
  name: dragline
spec:
  fleetName: dragline
  policy:
    type: Counter
    counter:
      key: rooms
      bufferSize: 64
      minCapacity: 128
      maxCapacity: 12800
