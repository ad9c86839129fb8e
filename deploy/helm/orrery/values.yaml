# docs/deploying.md explains these in order of need.

image: orrery:dev
imagePullPolicy: IfNotPresent
imagePullSecrets: []

# Stops every service and keeps the database and the tools pod, as a restore needs.
paused: false

# Variables for every process: see docs/settings.md.
# A school may want { ORRERY_FRIENDS: off, ORRERY_PUBLIC_ROOMS: off, ORRERY_STRANGER_CHAT: off }.
# ORRERY_PUSH_SERVICES lists push services beside the browsers' own. No network policy here stops identity reaching them.
# ORRERY_GEOCODER_URL is where organisers' searches for a town go: Nominatim, unless it names another or is off.
settings: {}

# What a service has unless its own entry below says otherwise.
defaults:
  role: service
  autoscaling:
    enabled: true
    minReplicas: 1
    maxReplicas: 4
    targetCpu: 500m
  # Used when autoscaling is off. With null, an upgrade leaves alone what `kubectl scale` has set.
  replicas: null
  databaseConnections: 5
  # The key of the secret that holds its database's address. Another key gives it a database of its own.
  databaseUrlKey: DATABASE_URL
  resources:
    requests: { cpu: 50m, memory: 192Mi }
    limits: { memory: 1Gi }
  settings: {}
  podAnnotations: {}
  nodeSelector: {}
  tolerations: []

services:
  gateway: { role: gateway }
  web:
    role: web
    resources:
      requests: { memory: 96Mi }
  # Written by `npm run listings`, from services/*/package.json.
  battle: {}
  console: {}
  deduction: {}
  identity: {}
  lobby: {}
  runes: {}
  territory: {}
  wallet: {}
  # End of what is written.

gatewayService:
  type: ClusterIP
  nodePort: null
  annotations: {}

ingress:
  enabled: false
  host: ""
  # As in /games, to share the host with other things. The ingress must pass it on unchanged.
  path: /
  className: ""
  # The secret with the host's certificate. Motion sensors and offline play need HTTPS.
  tlsSecret: ""
  annotations: {}
  # Whose X-Forwarded-For the gateway believes.
  trustedProxies: private

# OpenID Connect providers, by id: see docs/accounts.md. `secret` names a secret whose key is clientSecret. For example:
# school: { name: Hill School, issuer: "https://login.school.example", clientId: orrery, secret: school-oidc }
providers: {}

networkPolicies: true

# The longest that the cluster's DNS keeps an answer. In an upgrade, an old replica stays that long beside the new one.
dnsCacheSeconds: 30

# Your own secret, with ORRERY_SECRET, ORRERY_CLUSTER_TOKEN, DATABASE_URL and NATS_URL, and with POSTGRES_PASSWORD or
# NATS_TOKEN in place of the URL of a bundled server. Without it the chart makes one, once, and never deletes it.
existingSecret: ""

# A secret whose ca.crt signed your PostgreSQL's or NATS's certificate.
caSecret: ""

postgresql:
  bundled: true
  # Your own server, when there is no existingSecret.
  url: ""
  # The server's max_connections. The chart refuses values under which the pools could outgrow it.
  # Written by `npm run listings`, from services/*/package.json.
  maxConnections: 300
  # End of what is written.
  image: postgres:17
  # The id of "postgres" in that image.
  uid: 999
  persistence: { enabled: true, size: 8Gi, storageClass: "" }
  resources:
    requests: { cpu: 100m, memory: 256Mi }
    limits: { memory: 2Gi }

nats:
  bundled: true
  url: ""
  image: nats:2-alpine
  resources:
    requests: { cpu: 25m, memory: 64Mi }
    limits: { memory: 1Gi }

# The pod in which operators run the command line, and the backups.
tools:
  resources:
    requests: { cpu: 10m, memory: 32Mi }
    limits: { memory: 1Gi }

backup:
  enabled: false
  schedule: "17 3 * * *"
  keep: 14
  size: 16Gi
  storageClass: ""
  # Any volume of your own instead of the chart's claim, such as { persistentVolumeClaim: { claimName: nas } }.
  volume: {}

telemetry:
  # An OTLP/HTTP collector, such as http://collector.monitoring:4318
  endpoint: ""
  # The network policy's rule that lets the gateway reach it. By default: any address, on the endpoint's port.
  egress: {}
  # The alerts as a PrometheusRule, for the Prometheus operator.
  alerts: false
  # The dashboard as a ConfigMap, for Grafana's sidecar.
  dashboard: false
  labels: {}
