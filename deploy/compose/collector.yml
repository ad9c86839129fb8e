receivers:
  otlp:
    protocols:
      http: { endpoint: "0.0.0.0:4318" }

processors:
  batch: {}

exporters:
  otlp/jaeger:
    endpoint: jaeger:4317
    tls: { insecure: true }
  prometheus:
    endpoint: 0.0.0.0:8889
    # A replica that has gone stops counting towards the sums after a minute.
    metric_expiration: 1m

service:
  pipelines:
    traces: { receivers: [otlp], processors: [batch], exporters: [otlp/jaeger] }
    metrics: { receivers: [otlp], processors: [batch], exporters: [prometheus] }
