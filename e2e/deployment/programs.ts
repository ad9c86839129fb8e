import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { CHECKOUT } from "@orrery/local";

const MAX_OUTPUT_BYTES = 256 * 1024 * 1024;

export const IMAGE = "orrery:test";

/** Runs a program in the checkout unless told where, and gives its output. A failure carries all that it printed. */
export async function run(
  [program, ...args]: string[],
  { cwd = CHECKOUT, input = "", env = {}, encoding = "utf8" } = {},
) {
  const options = { cwd, env: { ...process.env, ...env }, maxBuffer: MAX_OUTPUT_BYTES, encoding };
  const running = promisify(execFile)(program, args, options);
  running.child.stdin.on("error", () => {}).end(input);
  const { stdout } = await running.catch((error) => {
    throw new Error(error.code === "ENOENT" ? `${program} is not installed.` : `${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export async function statusAt(url: string) {
  return (await (await fetch(`${url}/status`)).json()).replicas;
}
