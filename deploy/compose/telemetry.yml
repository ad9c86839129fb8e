# The "telemetry" profile. Its pages ask for no password, so they are published on loopback only.
x-telemetry: &telemetry
  profiles: [telemetry]
  restart: unless-stopped
  networks: [telemetry]

services:
  collector:
    <<: *telemetry
    image: ${COLLECTOR_IMAGE:-otel/opentelemetry-collector-contrib:0.128.0}
    command: [--config=/etc/orrery/collector.yml]
    networks:
      front: { aliases: [collector.orrery.internal] }
      telemetry:
    volumes:
      - ./collector.yml:/etc/orrery/collector.yml:ro

  jaeger:
    <<: *telemetry
    image: ${JAEGER_IMAGE:-jaegertracing/all-in-one:1.70.0}
    command: [--memory.max-traces=50000]
    ports: ["127.0.0.1:16686:16686"]

  prometheus:
    <<: *telemetry
    image: ${PROMETHEUS_IMAGE:-prom/prometheus:v3.5.0}
    ports: ["127.0.0.1:9090:9090"]
    volumes:
      - ./prometheus.yml:/etc/prometheus/prometheus.yml:ro
      - ../helm/orrery/monitoring/alerts.yml:/etc/prometheus/alerts.yml:ro
      - prometheus:/prometheus

  grafana:
    <<: *telemetry
    image: ${GRAFANA_IMAGE:-grafana/grafana:12.0.2}
    environment:
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_BASIC_ENABLED: "false"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_ANALYTICS_REPORTING_ENABLED: "false"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/orrery/dashboard.json
    ports: ["127.0.0.1:3000:3000"]
    volumes:
      - ./grafana-sources.yml:/etc/grafana/provisioning/datasources/orrery.yml:ro
      - ../helm/orrery/monitoring/dashboard.json:/etc/orrery/dashboard.json:ro

networks:
  telemetry:

volumes:
  prometheus:
