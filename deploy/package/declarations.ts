import { execFileSync } from "node:child_process";
import { existsSync, globSync, readFileSync, rmSync } from "node:fs";
import { relative } from "node:path";
import { inDist, write } from "./files.ts";
import { relink } from "./sources.ts";
import { isLibrary } from "./workspaces.ts";

/** Types for Orrery's libraries, and those of other people's that they refer to. */
export function addDeclarations(): void {
  const args = ["--project", "deploy/package/tsconfig.exports.json", "--listFiles"];
  const read = execFileSync("node_modules/.bin/tsc", args, { encoding: "utf8" }).trim().split("\n");
  for (const file of globSync("libs/**/*.d.ts", { cwd: inDist("."), exclude: ["**/node_modules"] })) {
    const isShipped = existsSync(inDist(file.replace(/d\.ts$/, "js")));
    if (isShipped) write(file, relink(file, readFileSync(inDist(file), "utf8")));
    else rmSync(inDist(file));
  }
  for (const file of read.map((path) => relative(".", path))) {
    const [library = ""] = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file) ?? [];
    const isHandWritten = /^libs\/.*\.d\.ts$/.test(file);
    if (isLibrary(file) ? existsSync(inDist(library)) : isHandWritten) write(file, readFileSync(file));
  }
}
