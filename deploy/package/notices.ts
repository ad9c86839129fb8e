import { globSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { write } from "./files.ts";
import { LICENCE } from "./libraries.ts";
import { isLibrary, locate, manifestOf, withDependencies } from "./workspaces.ts";

const WEB = "services/web";
/** The service worker is written by a plug-in, from this library and others under the same licence. */
const SERVICE_WORKER = "workbox-core";
const NOT_IN_THE_CLIENT = /^@types\/|^@orrery\/(?!ui$)/;

const HEADING = `# Third-party notices

The icons are by Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). They are recoloured and set in scenery.

These packages are in node_modules beside this file, or are built into the web client, or were used to build it.
`;

/** Vite and its plug-ins leave a little of their own code in the client, and none of their dependencies. */
function clientLibraries(): string[] {
  const withScreens = globSync("services/*/client").map((folder) => dirname(folder));
  const needed = withScreens.flatMap((workspace) =>
    Object.keys(manifestOf(workspace).devDependencies ?? {})
      .filter((name) => !NOT_IN_THE_CLIENT.test(name))
      .map((name) => locate(name, workspace)),
  );
  const folders = [...needed, locate(SERVICE_WORKER, WEB)];
  const isTool = (folder: string): boolean => /\/vite[^/]*$/.test(folder);
  return [...folders.filter(isTool), ...withDependencies(folders.filter((folder) => !isTool(folder)))].filter(
    isLibrary,
  );
}

function noticeOf(folder: string): string {
  const { name, version, license = "see its text" } = manifestOf(folder);
  const files = readdirSync(folder, { withFileTypes: true }).filter((each) => each.isFile() && LICENCE.test(each.name));
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function addNotices(libraries: readonly string[]): void {
  const folders = [...new Set([...libraries, ...clientLibraries()])].sort();
  write("NOTICES.md", `${HEADING}\n${folders.map(noticeOf).join("\n\n")}\n`);
}
