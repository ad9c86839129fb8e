import { join } from "node:path";
import { BUILT, CHECKOUT, Failure, findWorkspaces, PACKAGE_ROOT, PROJECT, workspacesIn } from "@orrery/local";
import { link, writeIfChanged } from "../project/files.ts";
import { composeServices } from "./compose.ts";
import { connectionsFor, servicesAmong } from "./listings.ts";

const HEADING = "# Written by `orrery sync`. Changes to it are lost.\n";

const COMPOSE = `include:
  - path: [compose/platform.yml, services.yml]
`;

/** The project's own Dockerfile builds the image, and stops at a list that is out of date while the old stack still runs. */
const OWN_IMAGE = "  secrets: { build: { dockerfile: Dockerfile, args: *addresses } }\n";

/** Helm takes out of the chart's values what these set to null. */
function chartValues(services: readonly string[]): string {
  const absent = servicesAmong(workspacesIn(CHECKOUT)).filter((name) => !services.includes(name));
  const entries = [...services.map((name) => `  ${name}: {}`), ...absent.map((name) => `  ${name}: null`)];
  return `services:\n${entries.join("\n")}\npostgresql:\n  maxConnections: ${connectionsFor(services)}\n`;
}

/** Tells Compose and the chart which services a project has. All else that they need stays in the package. */
export function writeDeployments(): void {
  const services = servicesAmong(findWorkspaces());
  // .orrery stands where deploy/ does in the checkout, so that `../..` in these files is the project's folder.
  for (const folder of ["compose", "helm"]) link(join(BUILT, folder), join(PACKAGE_ROOT, "deploy", folder));
  writeIfChanged(join(BUILT, "compose.yml"), HEADING + COMPOSE);
  writeIfChanged(join(BUILT, "services.yml"), HEADING + composeServices(services) + OWN_IMAGE);
  writeIfChanged(join(BUILT, "values.yaml"), HEADING + chartValues(services));
}

/** Refuses a deployment of a project whose ORRERY_SERVICES was written for other games than it has now. */
export function checkDeployed(addresses: string | undefined): void {
  if (!PROJECT || !addresses) return;
  const listed = addresses.split(";").map((entry) => entry.replace(/=.*/, ""));
  const present = servicesAmong(findWorkspaces());
  const differences = [
    ...present.filter((name) => !listed.includes(name)).map((name) => `it lacks ${name}`),
    ...listed.filter((name) => !present.includes(name)).map((name) => `it has ${name}, which the image does not`),
  ];
  if (differences.length === 0) return;
  throw new Failure(
    `The deployment's list of services is out of date: ${differences.join(", and ")}. ` +
      "Run `npx orrery sync` in the project, and deploy again. Helm needs `--values .orrery/values.yaml`.",
  );
}
