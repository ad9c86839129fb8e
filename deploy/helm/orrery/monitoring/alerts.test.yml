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
