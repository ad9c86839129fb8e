import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, findRunnables, type Workspace, workspacesIn } from "@orrery/local";
import { composeServices } from "./compose.ts";

const START = "# Written by `npm run listings`, from services/*/package.json.";
const END = "# End of what is written.";
const VALUES = "deploy/helm/orrery/values.yaml";
/** A pool of five for four replicas, and for two more in an upgrade. */
const CONNECTIONS_PER_SERVICE = 30;
const SPARE_CONNECTIONS = 60;

/** The names of those that have a database, which is all but the gateway and the pages' server. */
export const servicesAmong = (workspaces: readonly Workspace[]): string[] =>
  findRunnables(workspaces).flatMap(({ name, role }) => (role === "service" ? [name] : []));

export const connectionsFor = (services: readonly string[]): number =>
  SPARE_CONNECTIONS + CONNECTIONS_PER_SERVICE * services.length;

function filled(file: string, text: string, passages: readonly string[][]): string {
  const [head, ...marked] = text.split(START);
  if (marked.length !== passages.length || !marked.every((part) => part.includes(END))) {
    throw new Failure(`${file} must have ${passages.length} passages between "${START}" and "${END}".`);
  }
  const parts = marked.map((part, at) => ["", ...(passages[at] ?? []), part.slice(part.indexOf(END))].join("\n  "));
  return [head, ...parts].join(START);
}

/** What each file that lists the services should say, by its path in the checkout. */
export function listingsOf(checkout: string): Map<string, string> {
  const services = servicesAmong(workspacesIn(checkout));
  const passages = [services.map((name) => `${name}: {}`), [`maxConnections: ${connectionsFor(services)}`]];
  return new Map([
    ["deploy/compose/services.yml", `${START}\n${composeServices(services)}`],
    [VALUES, filled(VALUES, readFileSync(join(checkout, VALUES), "utf8"), passages)],
  ]);
}
