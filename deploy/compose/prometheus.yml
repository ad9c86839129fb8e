global:
  scrape_interval: 15s
  evaluation_interval: 15s

rule_files: [alerts.yml]

scrape_configs:
  - job_name: collector
    # Keeps each process's own job and instance.
    honor_labels: true
    static_configs:
      - targets: ["collector:8889"]
