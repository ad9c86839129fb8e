// The first step of a project's image. It turns a copy of the project into what runs, and deletes the rest.
import { spawnSync } from "node:child_process";
import { globSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { CHECKOUT, Failure, HOME, PACKAGE_ROOT } from "@orrery/local";
import { checkDeployed } from "../listings/project.ts";
import { checkInstalled, dependOn, forgetBuildTools } from "./installed.ts";

const TARBALL = "/tmp/orrery.tgz";
const QUIETLY = ["--ignore-scripts", "--no-audit", "--no-fund"];
const UNUSED = [
  ...[".npmrc", ".orrery/{vite,icons}", "services/*/src/**/*.test.ts"].map((pattern) => join(HOME, pattern)),
  join(PACKAGE_ROOT, "{docs,examples}"),
  join(CHECKOUT, "{services,libs}/*/{client,build,dist}"),
];

function run(program: string, ...args: string[]): void {
  const { status } = spawnSync(program, args, { cwd: HOME, stdio: "inherit" });
  if (status !== 0) throw new Failure(`${program} ${args[0]} failed.`);
}

checkInstalled(HOME);
checkDeployed(process.env.ORRERY_SERVICES);
// Where Orrery came from may be out of a build's reach, as a tarball in another folder or a private repository is.
run("tar", "-czf", TARBALL, "-C", dirname(PACKAGE_ROOT), basename(PACKAGE_ROOT));
dependOn(TARBALL, HOME);
run("npm", "ci", "--include=dev", "--include=optional", ...QUIETLY);
run("node_modules/.bin/orrery", "build");
forgetBuildTools(HOME);
run("npm", "prune", "--omit=dev", ...QUIETLY);
// A project's own packages may need their install scripts. Orrery's do not.
run("npm", "rebuild");
for (const path of globSync(UNUSED)) rmSync(path, { recursive: true, force: true });
run("chmod", "-R", "a+rX", ".");
