# One image runs every service and the command line. Build it from the root of the checkout:
#   docker build -f deploy/Dockerfile -t orrery:dev .
ARG NODE_IMAGE=node:24-slim

# The manifests alone, so that a change to the code installs nothing again.
FROM ${NODE_IMAGE} AS manifests
WORKDIR /app
COPY . .
RUN find . -type f ! -name package.json ! -name package-lock.json ! -name .npmrc -delete && find . -type d -empty -delete

FROM ${NODE_IMAGE} AS build
WORKDIR /app
COPY --from=manifests /app ./
RUN npm ci --ignore-scripts --no-audit --no-fund -w libs/protocol -w libs/ui -w services
COPY . .
RUN npm run -s generate -w libs/protocol && npm run -s build -w services/web \
 && find . -name node_modules -prune -exec rm -rf {} + \
 && rm -rf e2e proto libs/testkit libs/*/client services/*/client services/*/build services/*/test

FROM ${NODE_IMAGE} AS packages
WORKDIR /app
COPY --from=manifests /app ./
RUN npm ci --omit=dev --ignore-scripts --no-audit --no-fund -w services -w libs/cli

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=packages /app ./
COPY --from=build /app ./
ENV NODE_ENV=production HOST=0.0.0.0 PORT=8080 NODE_COMPILE_CACHE=/var/cache/orrery ORRERY_COMMAND=orrery
# V8 would size its young generation by the machine's memory, and a long or busy life grows it to 128 MB.
ENV NODE_OPTIONS=--max-semi-space-size=16
# A new volume takes the owner of the folder that it is mounted on.
RUN printf '#!/bin/sh\nexec node /app/libs/cli/src/container/main.ts orrery "$@"\n' > /usr/local/bin/orrery \
 && chmod 755 /usr/local/bin/orrery \
 && cd /run && install -d -o 1000 -g 1000 "$NODE_COMPILE_CACHE" /backups \
      orrery/cluster orrery/services orrery/database orrery/owner orrery/postgres orrery/nats
USER 1000:1000
# Each service loads its code and stops for lack of settings, which fills the cache that a read-only container cannot.
RUN for service in $(ls services); do \
      PORT= node libs/cli/src/container/main.ts "$service" 2>&1 | grep "PORT is not set" >/dev/null || exit 1; \
    done && orrery --help >/dev/null
WORKDIR /tmp
EXPOSE 8080
ENTRYPOINT ["node", "/app/libs/cli/src/container/main.ts"]
