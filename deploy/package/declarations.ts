import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { relative } from "node:path";
import { filesIn, inDist, write } from "./files.ts";
import { relink } from "./sources.ts";
import { isLibrary } from "./workspaces.ts";

/** Types for what the package exports, and the libraries' types that those refer to. */
export function addDeclarations(): void {
  const args = ["--project", "deploy/package/tsconfig.exports.json", "--listFiles"];
  const read = execFileSync("node_modules/.bin/tsc", args, { encoding: "utf8" }).trim().split("\n");
  for (const file of filesIn(inDist("libs")).map((path) => relative(inDist("."), path))) {
    if (file.endsWith(".d.ts")) write(file, relink(file, readFileSync(inDist(file), "utf8")));
  }
  for (const file of read.map((path) => relative(".", path)).filter(isLibrary)) {
    const [library = ""] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file) ?? [];
    if (existsSync(inDist(library))) write(file, readFileSync(file));
  }
}
