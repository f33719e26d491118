# Alert rules for Prometheus. They expect the servers to be scraped by a job named dragline.
groups:
  - name: dragline
    rules:
      - alert: DraglineDown
        expr: up{job="dragline"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer."
      - alert: DraglineStalled
        expr: rate(dragline_tick_seconds_count[2m]) == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has stopped ticking."
      - alert: DraglineCannotSave
        expr: dragline_saving_fails == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot write its database. The disk may be full."
      - alert: DraglineTicksAreLate
        expr: |
          histogram_quantile(0.99, rate(dragline_tick_seconds_bucket[5m])) > 1 / 60
            and dragline_players > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "Over 1% of the ticks of {{ $labels.instance }} are late, so its players lag."
      - alert: DraglineNearlyFull
        expr: dragline_players / dragline_max_players > 0.9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has over 90% of its seats taken."
      - alert: DraglineBackupFails
        expr: dragline_backup_fails == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: "The scheduled backup of {{ $labels.instance }} fails. Its log says why."
      - alert: DraglineLevelsAwaitApproval
        expr: dragline_levels_awaiting_approval > 0
        for: 1d
        labels: {severity: info}
        annotations:
          summary: "Levels on {{ $labels.instance }} have waited a day for a moderator."
