// Makes a checkout, however fresh, ready for npm to pack.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, userTools } from "../../libs/local/src/places.js";
import { findProgram } from "../../libs/local/src/programs.js";
import { setUp } from "../local/set-up.js";
import { run, say } from "../local/shell.js";

/** npm hands its own command's flags down. These would send the checkout's packages elsewhere, or nowhere. */
const OUTER_FLAGS = /^npm_config_(global|location|prefix|dry_run|json|omit|package_lock.*|install_strategy)$/i;

/**
 * Before it packs a clone, npm runs `npm install` there with the flags that it was given. With --global, that puts a
 * link to the clone where the package is about to be unpacked, and the package would be deleted with the clone.
 */
function undoGlobalLink() {
  const { npm_config_global_prefix: prefix, npm_package_name: name } = process.env;
  const place = join(prefix, "lib/node_modules", name);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink() || realpathSync(place) !== CHECKOUT) return;
  unlinkSync(place);
  mkdirSync(place);
}

try {
  if (/\/_cacache\/tmp\/git-clone[^/]*$/.test(CHECKOUT)) undoGlobalLink();
  for (const name of Object.keys(process.env)) if (OUTER_FLAGS.test(name)) delete process.env[name];
  // Or else an install that set-up starts could take itself for another pack.
  delete process.env.npm_package_resolved;
  // A Node that has to be installed goes where the package will look for it.
  if (!findProgram("node")) process.env.ORRERY_TOOLS ||= userTools();
  const node = await setUp({ programs: [], tasks: ["generate", "build"] });
  run(node, [join(CHECKOUT, "deploy/package/build.ts")]);
} catch (error) {
  say(`Orrery could not build its package. ${error.message}`);
  process.exitCode = 1;
}
