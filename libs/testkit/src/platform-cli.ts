import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CHECKOUT, COMPILE_CACHE } from "@orrery/local";

const CLI_ENTRY = join(CHECKOUT, "libs/cli/src/main.ts");

export interface Outcome {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** Only what a test gives, so that nothing in the developer's shell points a command at a system of theirs. */
function cliEnvironment(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const { PATH, HOME, SUDO_USER } = process.env;
  return { PATH, HOME, SUDO_USER, NODE_COMPILE_CACHE: COMPILE_CACHE, ORRERY_DATA: "/nonexistent/orrery", ...env };
}

/** Starts the real command line, from the root of the checkout. Unless `env` says where, it finds no running system. */
export function spawnOrrery(args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [CLI_ENTRY, ...args], {
    cwd: CHECKOUT,
    env: cliEnvironment(env),
  });
}

/** Runs it to its end, with nothing on its input. */
export async function runOrrery(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const child = spawnOrrery(args, env);
  child.stdin.end();
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}
