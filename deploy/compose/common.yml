# What every container of Orrery's own image shares.
services:
  task:
    image: ${ORRERY_IMAGE:-orrery:dev}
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
      test: [CMD, bash, /app/libs/cli/src/container/health.sh, http]
      interval: 10s
      timeout: 10s
      start_period: 2m
