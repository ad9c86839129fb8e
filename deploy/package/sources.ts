import { readFileSync } from "node:fs";
import { stripTypeScriptTypes } from "node:module";
import { dirname, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { write } from "./files.ts";

const WORKSPACE_IMPORT = /(?<=\b(?:from |import |import\(\s*)")@orrery\/[^"]+/g;
/** Besides imports, such strings name workers, entry points, plug-ins and the files of the snapshots' code hash. */
const SOURCE_NAME_END = /\.ts(?=["'`])/g;

/** A tarball holds no links, so workspaces reach each other by relative paths. */
export function relink(file: string, code: string): string {
  const pathTo = (name: string): string => relative(dirname(file), fileURLToPath(import.meta.resolve(name)));
  return code
    .replace(WORKSPACE_IMPORT, (name) => pathTo(name).replace(/^(?!\.)/, "./"))
    .replace(SOURCE_NAME_END, ".js");
}

/** Node strips no types under node_modules. Blanks take their place, so a stack trace has the source's line numbers. */
export function addSource(file: string): void {
  const content = readFileSync(file);
  if (file.endsWith(".ts")) write(file.replace(/ts$/, "js"), relink(file, stripTypeScriptTypes(content.toString())));
  else write(file, /\.js$|\/package\.json$/.test(file) ? relink(file, content.toString()) : content);
}
