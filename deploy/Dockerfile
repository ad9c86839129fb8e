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
 && rm -rf e2e proto libs/testkit libs/*/client libs/*/build services/*/client services/*/build services/*/test

FROM ${NODE_IMAGE} AS packages
WORKDIR /app
COPY --from=manifests /app ./
RUN npm ci --omit=dev --omit=optional --ignore-scripts --no-audit --no-fund -w services -w libs/cli

FROM ${NODE_IMAGE}
WORKDIR /app
COPY --from=packages /app ./
COPY --from=build /app ./
RUN node libs/cli/src/image/finish.ts
USER 1000:1000
WORKDIR /tmp
EXPOSE 8080
ENTRYPOINT ["orrery-start"]
