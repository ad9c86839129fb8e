# What every container of Orrery's own image shares.
services:
  task:
    image: ${ORRERY_IMAGE:-${COMPOSE_PROJECT_NAME}:dev}
    # The "secrets" service builds or pulls it for all.
    pull_policy: never
    init: true
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]

  process:
    extends: task
    restart: unless-stopped
    stop_grace_period: 15s
    env_file:
      - { path: ../../orrery.env, required: false }
    environment:
      ORRERY_COLLECTOR_IF_FOUND: http://collector.orrery.internal:4318
    logging:
      driver: local
    healthcheck:
      test: [CMD, orrery-health, http]
      interval: 10s
      timeout: 10s
      start_period: 2m

  service:
    extends: process
    networks: [front, data]
    volumes:
      - cluster-secrets:/run/orrery/cluster:ro
      - service-secrets:/run/orrery/services:ro
      - role-secrets:/run/orrery/database:ro
    healthcheck:
      test: [CMD, orrery-health, grpc]
    depends_on:
      migrate: { condition: service_completed_successfully }
      nats: { condition: service_healthy }
      collector: { condition: service_started, required: false }
