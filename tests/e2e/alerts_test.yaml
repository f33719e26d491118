# For `promtool test rules`.
rule_files: [../../docker/monitoring/alerts.yaml]
tests:
  - interval: 30s
    input_series:
      - {series: 'dragline_saving_fails{instance="a"}', values: 0x9 1x20}
      - {series: 'dragline_tick_seconds_count{instance="a"}', values: 0+1800x9 16200x20}
    alert_rule_test:
      - {alertname: DraglineCannotSave, eval_time: 4m}
      - {alertname: DraglineStalled, eval_time: 4m}
      - alertname: DraglineCannotSave
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations: {summary: a cannot write its database. The disk may be full.}
      - alertname: DraglineStalled
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations: {summary: a has stopped ticking.}
