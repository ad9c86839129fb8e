import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { write } from "./files.ts";
import { LICENCE } from "./libraries.ts";
import { locate, manifestOf } from "./workspaces.ts";

/** They leave a little of their own code in the client. The last stands for all that the service worker is made of. */
const BUILT_THE_CLIENT = ["vite", "vite-plugin-pwa", "workbox-core"];

const HEADING = `# Third-party notices

The icons are by Lorc, Delapouite and the other artists of https://game-icons.net, under CC BY 3.0
(https://creativecommons.org/licenses/by/3.0/). They are recoloured and set in scenery.

These packages are in node_modules beside this file, or were used to build the web client.
`;

function noticeOf(folder: string): string {
  const { name, version, license = "see its text" } = manifestOf(folder);
  const files = readdirSync(folder, { withFileTypes: true }).filter((each) => each.isFile() && LICENCE.test(each.name));
  const texts = files.map((file) => readFileSync(join(folder, file.name), "utf8").trim());
  return [`## ${name} ${version} (${license})`, ...texts].join("\n\n");
}

export function addNotices(libraries: readonly string[]): void {
  const folders = [...new Set([...libraries, ...BUILT_THE_CLIENT.map((name) => locate(name, "services/web"))])].sort();
  write("NOTICES.md", `${HEADING}\n${folders.map(noticeOf).join("\n\n")}\n`);
}
