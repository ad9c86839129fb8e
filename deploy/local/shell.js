import { spawnSync } from "node:child_process";
import { CHECKOUT } from "../../libs/local/src/places.js";

const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
const SHOWN_LINES = 40;

/** Something that the user can mend. Its message is all that they see. */
export class SetupError extends Error {}

/** Set-up speaks on standard error alone, so that the output of `--json` stays clean. */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/** Runs a program to its end, in the checkout. What it printed is shown only if it fails. */
export function run(program, args, env = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: CHECKOUT,
    encoding: "utf8",
    env: { ...process.env, ...env },
    maxBuffer: MAX_OUTPUT_BYTES,
    stdio: ["ignore", "pipe", "pipe"],
  });
  if (status === 0) return stdout;
  const output = error?.message ?? `${stdout}${stderr}`.trim().split("\n").slice(-SHOWN_LINES).join("\n");
  throw new SetupError(`${program} failed:\n${output}`);
}
