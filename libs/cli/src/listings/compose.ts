const addressesOf = (services: readonly string[]): string => services.map((name) => `${name}=${name}:8080`).join(";");

/** What deploy/compose/platform.yml lacks, as the start of a Compose file: the services, and who must know of them. */
export function composeServices(services: readonly string[]): string {
  const lines = services.map((name) => {
    const environment = name === "console" ? ", environment: *addresses" : "";
    return `  ${name}: { extends: { file: common.yml, service: service }, command: [${name}]${environment} }`;
  });
  return `x-addresses: &addresses
  ORRERY_SERVICES: ${addressesOf(services)}

services:
${lines.join("\n")}
  gateway: { environment: *addresses }
  migrate: { environment: *addresses }
  orrery: { environment: *addresses }
`;
}
