# promtool test rules deploy/helm/orrery/monitoring/alerts.test.yml
rule_files: [alerts.yml]

tests:
  - name: a healthy system raises nothing
    interval: 1m
    input_series:
      - { series: 'orrery_gateway_replicas{service="wallet"}', values: 2+0x20 }
      - { series: orrery_gateway_sockets, values: 100+0x20 }
      - { series: orrery_gateway_socket_limit, values: 50000+0x20 }
      - { series: 'orrery_gateway_refusals_total{code="not_your_turn"}', values: 0+600x20 }
      - { series: 'orrery_call_duration_milliseconds_bucket{method="Play",le="25"}', values: 0+600x20 }
      - { series: 'orrery_call_duration_milliseconds_bucket{method="Play",le="+Inf"}', values: 0+600x20 }
      - { series: orrery_relay_lag, values: 0+0x20 }
      - { series: orrery_projection_lag, values: 3+0x20 }
      - { series: orrery_parked_events, values: 0+0x20 }
      - { series: orrery_rule_faults, values: 0+0x20 }
      - { series: 'orrery_database_problems{problem="disk_full"}', values: 0+0x20 }
    promql_expr_test:
      - { expr: ALERTS, eval_time: 20m, exp_samples: [] }

  - name: each fault raises its alert
    interval: 1m
    input_series:
      - { series: 'orrery_gateway_replicas{service="wallet"}', values: 0+0x20 }
      - { series: orrery_gateway_sockets, values: 45000+0x20 }
      - { series: orrery_gateway_socket_limit, values: 50000+0x20 }
      - { series: 'orrery_gateway_refusals_total{code="internal"}', values: 0+60x20 }
      - { series: 'orrery_call_duration_milliseconds_bucket{method="Play",le="1000"}', values: 0+600x20 }
      - { series: 'orrery_call_duration_milliseconds_bucket{method="Play",le="+Inf"}', values: 0+600x20 }
      - { series: 'orrery_timer_lateness_milliseconds_bucket{le="5000"}', values: 0+60x20 }
      - { series: 'orrery_timer_lateness_milliseconds_bucket{le="+Inf"}', values: 0+60x20 }
      - { series: orrery_relay_lag, values: 5+0x20 }
      - { series: orrery_projection_lag, values: 5000+0x20 }
      - { series: orrery_parked_events, values: 1+0x20 }
      - { series: orrery_rule_faults, values: 1+0x20 }
    promql_expr_test:
      - expr: count(count by (alertname) (ALERTS{alertstate="firing"}))
        eval_time: 20m
        exp_samples: [{ labels: "{}", value: 9 }]

  - name: silence is an alert too
    promql_expr_test:
      - expr: count(ALERTS{alertstate="firing",alertname="OrreryGatewaySilent"})
        eval_time: 6m
        exp_samples: [{ labels: "{}", value: 1 }]

  - name: a database's problem is named, and a blip is let pass
    interval: 1m
    input_series:
      - { series: 'orrery_database_problems{job="wallet",instance="a",problem="disk_full"}', values: 1+0x5 }
      - { series: 'orrery_database_problems{job="wallet",instance="b",problem="disk_full"}', values: 0+0x5 }
      - { series: 'orrery_database_problems{job="lobby",problem="read_only"}', values: 1+0x5 }
      - { series: 'orrery_database_problems{job="identity",problem="unreachable"}', values: 1+0x5 }
      - { series: 'orrery_database_problems{job="console",problem="unreachable"}', values: 0 0 0 1 0 0 }
    alert_rule_test:
      - alertname: OrreryDatabaseProblem
        eval_time: 3m
        exp_alerts:
          - exp_labels: { severity: critical, job: wallet, problem: disk_full }
            exp_annotations:
              summary: The database of wallet has no space left on its disk, so no move is accepted.
          - exp_labels: { severity: critical, job: lobby, problem: read_only }
            exp_annotations:
              summary: The database of lobby is read-only, so no move is accepted.
          - exp_labels: { severity: critical, job: identity, problem: unreachable }
            exp_annotations:
              summary: The database of identity is not answering, so no move is accepted.

  - name: without honor_labels, a healthy service hides no other
    interval: 1m
    input_series:
      - { series: 'orrery_relay_lag{job="collector",exported_job="lobby"}', values: 5+0x20 }
      - { series: 'orrery_relay_lag{job="collector",exported_job="wallet"}', values: 0+0x20 }
      - { series: 'orrery_projection_lag{job="collector",exported_job="lobby",projection="p"}', values: 5000+0x20 }
      - { series: 'orrery_projection_lag{job="collector",exported_job="wallet",projection="p"}', values: 0+0x20 }
    promql_expr_test:
      - expr: count by (alertname, job) (ALERTS{alertstate="firing",severity="warning"})
        eval_time: 20m
        exp_samples:
          - { labels: '{alertname="OrreryRelayBehind",job="lobby"}', value: 1 }
          - { labels: '{alertname="OrreryProjectionBehind",job="lobby"}', value: 1 }
