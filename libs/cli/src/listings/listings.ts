import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure, findRunnables, workspacesIn } from "@orrery/local";

const START = "# Written by `npm run listings`, from services/*/package.json.";
const END = "# End of what is written.";
/** A pool of five for four replicas, and for two more in an upgrade. */
const CONNECTIONS_PER_SERVICE = 30;
const SPARE_CONNECTIONS = 60;

/** For each file, the lines of each of its marked passages. */
function passagesOf(services: readonly string[]): Record<string, string[][]> {
  return {
    "docker-compose.yml": [
      [
        'addresses: &addresses "\\',
        ...services.map((name, at) => `  ${name}=${name}:8080${at < services.length - 1 ? ";\\" : '"'}`),
      ],
      // The console also needs the others' addresses.
      services.filter((name) => name !== "console").map((name) => `${name}: { <<: *service, command: [${name}] }`),
    ],
    "deploy/helm/orrery/values.yaml": [
      services.map((name) => `${name}: {}`),
      [`maxConnections: ${SPARE_CONNECTIONS + CONNECTIONS_PER_SERVICE * services.length}`],
    ],
  };
}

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
  const services = findRunnables(workspacesIn(checkout)).flatMap(({ name, role }) =>
    role === "service" ? [name] : [],
  );
  return new Map(
    Object.entries(passagesOf(services)).map(([file, passages]) => [
      file,
      filled(file, readFileSync(join(checkout, file), "utf8"), passages),
    ]),
  );
}
