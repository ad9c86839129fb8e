services:
  door:
    image: ${CADDY_IMAGE:-caddy:2}
    restart: unless-stopped
    environment:
      ORRERY_DOMAIN: ${ORRERY_DOMAIN}
    networks: [front]
    ports: ["80:80", "443:443"]
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    healthcheck:
      test: [CMD, wget, -qO, /dev/null, "http://127.0.0.1:2019/config/"]
      interval: 10s
    depends_on:
      gateway: { condition: service_started }

volumes:
  certificates:
