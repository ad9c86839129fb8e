// Builds dist/: the checkout's layout with what runs or goes into a client, as JavaScript, and the libraries for it.
import { cpSync, globSync, rmSync } from "node:fs";
import { CHECKOUT, VERSION } from "../../libs/local/src/places.js";
import { addDeclarations } from "./declarations.ts";
import { filesIn, inDist, write } from "./files.ts";
import { addLibraries } from "./libraries.ts";
import { addNotices } from "./notices.ts";
import { addSource } from "./sources.ts";
import { shippedWorkspaces } from "./workspaces.ts";

const FOR_TESTS = /\.(test|fixtures|bench|d)\.ts$|\/(test|testing|__snapshots__)\//;
const SHIPPED = ["package.json", "buf.gen.yaml", "vite.config.ts", "{src,generated,client,build}/**/*.*"];
/** What tests pure rules. The rest of the testkit starts Orrery's own processes and browsers. */
const FOR_A_GAMES_TESTS = ["package.json", "src/index.ts", "src/scenario.ts", "src/twins.ts"];

process.chdir(CHECKOUT);
rmSync(inDist("."), { recursive: true, force: true });

const workspaces = shippedWorkspaces();
for (const folder of workspaces) {
  const sources = globSync(SHIPPED.map((pattern) => `${folder}/${pattern}`));
  for (const file of sources) if (!FOR_TESTS.test(file)) await addSource(file);
}
for (const file of FOR_A_GAMES_TESTS) await addSource(`libs/testkit/${file}`);
for (const file of filesIn("deploy/local")) await addSource(file);
for (const path of ["seeds", "tsconfig.base.json", ...globSync("services/*/dist")]) {
  cpSync(path, inDist(path), { recursive: true });
}

const libraries = addLibraries(workspaces);
addDeclarations();
addNotices(libraries);
write("package.json", JSON.stringify({ version: VERSION, type: "module", orrery: { packaged: true } }));
