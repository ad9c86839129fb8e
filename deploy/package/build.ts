// Builds dist/, which is the checkout's layout with only what runs, as JavaScript, and the libraries that it needs.
import { cpSync, globSync, rmSync } from "node:fs";
import { CHECKOUT, VERSION } from "../../libs/local/src/places.js";
import { addDeclarations } from "./declarations.ts";
import { filesIn, inDist, write } from "./files.ts";
import { addLibraries } from "./libraries.ts";
import { addNotices } from "./notices.ts";
import { addSource } from "./sources.ts";
import { shippedWorkspaces } from "./workspaces.ts";

const FOR_TESTS = /\.(test|fixtures|bench|d)\.ts$|\/(test|testing|__snapshots__)\//;

process.chdir(CHECKOUT);
rmSync(inDist("."), { recursive: true, force: true });

const workspaces = shippedWorkspaces();
for (const folder of workspaces) {
  const sources = [`${folder}/package.json`, ...filesIn(`${folder}/src`), ...filesIn(`${folder}/generated`)];
  for (const file of sources) if (!FOR_TESTS.test(file)) addSource(file);
}
for (const file of filesIn("deploy/local")) addSource(file);
for (const folder of ["seeds", ...globSync("services/*/dist")]) cpSync(folder, inDist(folder), { recursive: true });

const libraries = addLibraries(workspaces);
addDeclarations();
addNotices(libraries);
write("package.json", JSON.stringify({ version: VERSION, type: "module", orrery: { packaged: true } }));
