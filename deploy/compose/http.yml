services:
  door:
    extends: { file: common.yml, service: process }
    command: [balance, gateway]
    networks: [front]
    ports:
      - ${ORRERY_LISTEN:-127.0.0.1}:${PORT:-8080}:8080
    depends_on:
      gateway: { condition: service_started }
