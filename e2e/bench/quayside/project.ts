import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { CHECKOUT } from "@orrery/local";
import { scratchFolder } from "@orrery/testkit/servers";
import { cloneExample } from "../../examples/clone-example.ts";
import type { Bench } from "../bench.ts";

/** A copy of the example with its contracts generated, from which every side loads the rules. Gives its folder. */
export async function prepareProject(bench: Bench): Promise<string> {
  const scratch = scratchFolder();
  bench.keep({ [Symbol.asyncDispose]: scratch.remove });
  const project = cloneExample("quayside", scratch.path);
  const options = { cwd: project, env: { ...process.env, ORRERY_PROJECT: project }, signal: bench.signal };
  await promisify(execFile)(process.execPath, [join(CHECKOUT, "libs/cli/src/main.ts"), "sync"], options);
  return project;
}
