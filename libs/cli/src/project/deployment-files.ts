const DOCKERFILE = `# One image runs every service and the command line. Its steps are in the package, and so follow an upgrade.
ARG NODE_IMAGE=node:24-slim

FROM \${NODE_IMAGE} AS build
ARG ORRERY_SERVICES
ENV ORRERY_PROJECT=/app
WORKDIR /app
COPY . .
# The build takes the Orrery that is installed here. Without one, it must be on a registry, at a URL or in this folder.
RUN test -d node_modules/orrery || npm ci --ignore-scripts --omit=optional
RUN node node_modules/orrery/deploy/image.js build

FROM \${NODE_IMAGE}
ENV ORRERY_PROJECT=/app
COPY --from=build /app /app
RUN node /app/node_modules/orrery/deploy/image.js finish
USER 1000:1000
WORKDIR /tmp
EXPOSE 8080
ENTRYPOINT ["orrery-start"]
`;

const DOCKERIGNORE = `# What is secret, or made for this machine.
**/.*
!.npmrc
**/*.env
**/*.backup
**/*.key
**/*.pem
**/node_modules
!node_modules/.package-lock.json
!node_modules/orrery
node_modules/orrery/node_modules
`;

const compose = (name: string): string => `# The whole platform on one machine: npm run compose -- up --build --wait
name: ${name}

include:
  # \`orrery sync\` writes it, with this project's services.
  - .orrery/compose.yml
`;

/** What a new project needs to be deployed. None of it names a service, or holds what an upgrade could change. */
export const deploymentFiles = (packageName: string): [string, string][] => [
  ["Dockerfile", DOCKERFILE],
  [".dockerignore", DOCKERIGNORE],
  ["docker-compose.yml", compose(packageName)],
];
