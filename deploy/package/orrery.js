#!/usr/bin/env node
// The package's `orrery` command. With `npm link` it lies in a checkout, and runs that.
import { existsSync } from "node:fs";

const launcher = ["../local/run.js", "../../dist/deploy/local/run.js"]
  .map((path) => new URL(path, import.meta.url))
  .find((url) => existsSync(url));

if (launcher) {
  // A project's own commands are not on the user's path.
  process.env.ORRERY_COMMAND = process.argv[1].includes("/node_modules/.bin/") ? "npx orrery" : "orrery";
  // Nothing has changed folder on the way here, and an npm further up may have left its own in this variable.
  process.env.INIT_CWD = process.cwd();
  process.argv.splice(2, 0, "orrery");
  await import(launcher);
} else {
  process.stderr.write("This copy of Orrery was not built. Pack or install it again, without --ignore-scripts.\n");
  process.exitCode = 1;
}
