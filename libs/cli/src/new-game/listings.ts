import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "@orrery/local";

/** What the chart sets aside for a service: a pool of five for four replicas, and for two more in an upgrade. */
const CONNECTIONS = 30;

type Edit = readonly [place: RegExp, change: (found: string) => string];

/** Edits of the text, so that comments and layout stay as they are. */
function editsFor(name: string): Record<string, readonly Edit[]> {
  return {
    "biome.json": [[/"@orrery\/\{(?=[\w,]*gateway)/, (start) => `${start}${name},`]],
    "docker-compose.yml": [
      [/^ {2}ORRERY_SERVICES: "[^"]+/m, (others) => `${others};\\\n    ${name}=${name}:8080`],
      [/^ {2}console:/m, (next) => `  ${name}: { <<: *service, command: [${name}] }\n${next}`],
    ],
    "deploy/helm/orrery/values.yaml": [
      [/^ {2}console:/m, (next) => `  ${name}: {}\n${next}`],
      [/(?<=^ {2}maxConnections: )\d+/m, (count) => String(Number(count) + CONNECTIONS)],
    ],
  };
}

function edited(file: string, text: string, [place, change]: Edit): string {
  if (place.test(text)) return text.replace(place, change);
  throw new Failure(`Cannot add the game to ${file}, where nothing matches ${place}. Nothing was written.`);
}

/** As npm would write it. It needs no registry, since a new game depends only on other workspaces. */
function withWorkspace(lockFile: string, folder: string, manifest: string): string {
  const { name, version, license, dependencies } = JSON.parse(manifest);
  const lock = JSON.parse(lockFile);
  const packages = Object.entries({
    ...lock.packages,
    [`node_modules/${name}`]: { resolved: folder, link: true },
    [folder]: { name, version, license, dependencies },
  }).sort(([one], [other]) => one.localeCompare(other, "en"));
  return `${JSON.stringify({ ...lock, packages: Object.fromEntries(packages) }, null, 2)}\n`;
}

/** The new text of each file that lists the services. `manifest` is the game's package.json. */
export function listingsWith(name: string, manifest: string, checkout: string): Map<string, string> {
  const read = (file: string): string => readFileSync(join(checkout, file), "utf8");
  return new Map([
    ["package-lock.json", withWorkspace(read("package-lock.json"), `services/${name}`, manifest)],
    ...Object.entries(editsFor(name)).map(
      ([file, edits]) => [file, edits.reduce((text, edit) => edited(file, text, edit), read(file))] as const,
    ),
  ]);
}
