#!/usr/bin/env node
// The package's `orrery` command. With `npm link` it lies in a checkout, and runs that.
import { existsSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const launcher = ["../local/run.js", "../../dist/deploy/local/run.js"]
  .map((path) => new URL(path, import.meta.url))
  .find((url) => existsSync(url));

/** A project runs on the version that it depends on, even if the command that was typed is another's. */
async function commandOfProject() {
  const { findProject } = await import(new URL("find-project.js", launcher));
  const project = findProject();
  const command = project && join(project, "node_modules/.bin/orrery");
  return command && existsSync(command) ? pathToFileURL(realpathSync(command)).href : import.meta.url;
}

if (launcher) {
  // A project's own commands are not on the user's path.
  process.env.ORRERY_COMMAND = process.argv[1].includes("/node_modules/.bin/") ? "npx orrery" : "orrery";
  // Nothing has changed folder on the way here, and an npm further up may have left its own in this variable.
  process.env.INIT_CWD = process.cwd();
  const command = await commandOfProject();
  if (command === import.meta.url) process.argv.splice(2, 0, "orrery");
  await import(command === import.meta.url ? launcher : command);
} else {
  process.stderr.write("This copy of Orrery was not built. Pack or install it again, without --ignore-scripts.\n");
  process.exitCode = 1;
}
