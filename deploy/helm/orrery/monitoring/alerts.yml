# Unless it scrapes with honor_labels, Prometheus gives every service the collector's job, and calls theirs exported_job.
# Each label_replace undoes that, so that a healthy service never hides another.
groups:
  - name: orrery
    rules:
      - alert: OrreryServiceDown
        expr: min by (service) (label_replace(orrery_gateway_replicas, "service", "$1", "exported_service", "(.+)")) == 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: A gateway reaches no replica of {{ $labels.service }}.

      - alert: OrreryDatabaseProblem
        expr: max by (job, problem) (label_replace(orrery_database_problems, "job", "$1", "exported_job", "(.+)")) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: >-
            The database of {{ $labels.job }}
            {{ if eq $labels.problem "disk_full" }}has no space left on its disk
            {{- else if eq $labels.problem "read_only" }}is read-only
            {{- else if eq $labels.problem "unreachable" }}is not answering
            {{- else }}fails with an error{{ end }}, so no move is accepted.

      - alert: OrreryGatewaySilent
        expr: absent(orrery_gateway_sockets)
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: No gateway reports. Either they are all down, or the collector is.

      - alert: OrrerySlowCommands
        # Hashing a password is slow on purpose.
        expr: >-
          histogram_quantile(0.99, sum by (job, le) (
            label_replace(
              rate(orrery_call_duration_milliseconds_bucket{method!~".*/(SignIn|.*Password)"}[5m]),
              "job", "$1", "exported_job", "(.+)"
            )
          )) > 500
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: One call in a hundred to {{ $labels.job }} takes over half a second.

      - alert: OrreryFailingCalls
        expr: sum by (code) (rate(orrery_gateway_refusals_total{code=~"internal|unavailable"}[5m])) > 0.1
        for: 5m
        labels: { severity: critical }
        annotations:
          summary: Players are being answered "{{ $labels.code }}".

      - alert: OrreryRelayBehind
        expr: min by (job) (label_replace(orrery_relay_lag, "job", "$1", "exported_job", "(.+)")) > 0
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: Events of {{ $labels.job }} are not reaching the bus, so rewards and rooms wait. Check NATS.

      - alert: OrreryProjectionBehind
        expr: min by (job, projection) (label_replace(orrery_projection_lag, "job", "$1", "exported_job", "(.+)")) > 1000
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: The read model {{ $labels.projection }} of {{ $labels.job }} is over 1,000 events behind.

      - alert: OrreryTimersLate
        expr: >-
          histogram_quantile(0.99, sum by (job, le) (
            label_replace(rate(orrery_timer_lateness_milliseconds_bucket[5m]), "job", "$1", "exported_job", "(.+)")
          )) > 2500
        for: 10m
        labels: { severity: warning }
        annotations:
          summary: Deadlines in {{ $labels.job }} fire seconds late.

      - alert: OrreryParkedEvents
        expr: max by (job) (label_replace(orrery_parked_events, "job", "$1", "exported_job", "(.+)")) > 0
        for: 1m
        labels: { severity: critical }
        annotations:
          summary: "{{ $labels.job }} has parked events, which may be unpaid rewards. Retry them from the console."

      - alert: OrreryRuleFaults
        expr: max by (job) (label_replace(orrery_rule_faults, "job", "$1", "exported_job", "(.+)")) > 0
        labels: { severity: warning }
        annotations:
          summary: A deadline or a bot of {{ $labels.job }} failed in the last hour. The console names the match and the cause.

      - alert: OrreryGatewayNearlyFull
        expr: orrery_gateway_sockets / orrery_gateway_socket_limit > 0.8
        for: 5m
        labels: { severity: warning }
        annotations:
          summary: A gateway holds over 80% of the sockets that it accepts. Add a replica.
