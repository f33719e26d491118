# Servers that each hold many rooms. docs/hosting.md says how to make the secret.
apiVersion: agones.dev/v1
kind: Fleet
metadata:
  name: dragline
spec:
  replicas: 1
  scheduling: Packed
  template:
    spec:
      ports:
        - name: game
          portPolicy: Dynamic
          containerPort: 7460
          protocol: UDP
      health:
        initialDelaySeconds: 10
        periodSeconds: 5
        failureThreshold: 3
      counters:
        rooms:
          count: 0
          capacity: 128 # Half of DRAGLINE_MAX_PLAYERS. The server keeps both numbers true.
      template:
        spec:
          # Otherwise a Service called dragline would set DRAGLINE_PORT.
          enableServiceLinks: false
          securityContext:
            fsGroup: 65532
          containers:
            - name: server
              image: dragline-server # Change this to where you pushed it.
              imagePullPolicy: IfNotPresent
              env:
                - {name: DRAGLINE_MAX_PLAYERS, value: "256"}
                - {name: DRAGLINE_HTTP, value: "0.0.0.0:7461"}
                - {name: DRAGLINE_LOG_FORMAT, value: json}
                - {name: DRAGLINE_REFUSE_LEVELS, value: "true"} # They would go with the pod.
                - {name: DRAGLINE_REPLAY_MEGABYTES, value: "0"}
              resources:
                requests: {cpu: 500m, memory: 128Mi}
                limits: {memory: 1Gi}
              securityContext:
                runAsNonRoot: true
                readOnlyRootFilesystem: true
                allowPrivilegeEscalation: false
                capabilities: {drop: [ALL]}
              volumeMounts:
                - {name: data, mountPath: /data}
                - {name: key, mountPath: /data/server.key, subPath: server.key, readOnly: true}
          volumes:
            - name: data
              emptyDir: {}
            # One key for all, since a node's port passes from server to server, and the game
            # refuses an address whose key has changed.
            - name: key
              secret: {secretName: dragline-key, defaultMode: 0440}
