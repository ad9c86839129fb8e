# All of the stack but the list of services, which services.yml adds. A project includes this very file.
include:
  # The door: plain HTTP on PORT, or HTTPS when ORRERY_DOMAIN is set.
  - http${ORRERY_DOMAIN:+s}.yml
  - telemetry.yml

services:
  # It is on no network with PostgreSQL or NATS, and mounts neither's credential.
  gateway:
    extends: { file: common.yml, service: process }
    command: [gateway]
    environment:
      ORRERY_WEB_URL: http://web:8080
      # The name of a stopped service goes to the outside resolver, and a slow answer must not hold up the others.
      UV_THREADPOOL_SIZE: 32
      # Only the HTTPS door says whom it forwards for. The plain one would pass on whatever a client claims.
      ORRERY_TRUSTED_PROXIES: ${ORRERY_TRUSTED_PROXIES:-${ORRERY_DOMAIN:+private}}
    networks: [front]
    volumes:
      - cluster-secrets:/run/orrery/cluster:ro
    depends_on:
      migrate: { condition: service_completed_successfully }
      collector: { condition: service_started, required: false }

  web:
    extends: { file: common.yml, service: process }
    command: [web]
    networks: [front]
    depends_on:
      secrets: { condition: service_completed_successfully }

  # The providers' secrets are for this service alone.
  identity:
    env_file:
      - { path: ../../identity.env, required: false }

  # The command line: docker compose run --rm orrery verify
  orrery:
    extends: { file: common.yml, service: task }
    profiles: [command-line]
    entrypoint: [orrery]
    networks: [front, data]
    tmpfs: [/tmp]
    volumes:
      - cluster-secrets:/run/orrery/cluster:ro
      - service-secrets:/run/orrery/services:ro
      - owner-secrets:/run/orrery/owner:ro
      - backups:/backups
    depends_on:
      postgres: { condition: service_healthy }
      nats: { condition: service_healthy }

  secrets:
    extends: { file: common.yml, service: task }
    pull_policy: missing
    build:
      context: ../..
      dockerfile: deploy/Dockerfile
      args:
        NODE_IMAGE: ${NODE_IMAGE:-node:24-slim}
    command: [secrets]
    environment:
      ORRERY_FIRST_SECRET: ${ORRERY_SECRET:-}
    network_mode: none
    volumes:
      - cluster-secrets:/run/orrery/cluster
      - service-secrets:/run/orrery/services
      - owner-secrets:/run/orrery/owner
      - postgres-secrets:/run/orrery/postgres
      - nats-secrets:/run/orrery/nats

  migrate:
    extends: { file: common.yml, service: task }
    command: [migrate]
    networks: [data]
    volumes:
      - cluster-secrets:/run/orrery/cluster:ro
      - service-secrets:/run/orrery/services:ro
      - owner-secrets:/run/orrery/owner:ro
      - role-secrets:/run/orrery/database
    depends_on:
      postgres: { condition: service_healthy }

  postgres:
    image: ${POSTGRES_IMAGE:-postgres:17}
    command: [postgres, -c, "max_connections=${ORRERY_MAX_CONNECTIONS:-300}"]
    restart: unless-stopped
    shm_size: 256m
    environment:
      # The image insists on one. The first start removes it before the server listens on any network.
      POSTGRES_PASSWORD: removed-at-first-start
      PGDATA: /var/lib/postgresql/data
    networks: [data]
    volumes:
      - postgres:/var/lib/postgresql/data
      - postgres-secrets:/docker-entrypoint-initdb.d:ro,nocopy
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=orrery]
      interval: 3s
      start_period: 2m
    depends_on:
      secrets: { condition: service_completed_successfully }

  nats:
    image: ${NATS_IMAGE:-nats:2-alpine}
    command: [--config, /etc/orrery/nats.conf, --jetstream, --store_dir, /data, --http_port, "8222"]
    restart: unless-stopped
    networks: [data]
    volumes:
      - nats:/data
      - nats-secrets:/etc/orrery:ro,nocopy
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 3s
      start_period: 1m
    depends_on:
      secrets: { condition: service_completed_successfully }

networks:
  front:
  data: { internal: true }

volumes:
  postgres:
  nats:
  backups:
  cluster-secrets:
  service-secrets:
  role-secrets:
  owner-secrets:
  postgres-secrets:
  nats-secrets:
