import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { CHECKOUT, COMPILE_CACHE, withQuickStart } from "@orrery/local";

const CLI_ENTRY = join(CHECKOUT, "libs/cli/src/main.ts");

/** A test's processes are gone before V8 has earned back the work of optimising any but their hottest code. */
export const TEST_NODE_FLAGS = process.env.VITEST
  ? ["--invocation-count-for-maglev=20000", "--invocation-count-for-turbofan=100000"]
  : [];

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

/** Adds the run's options for Node to those of the test. */
export function withNodeOptions(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  const options = [process.env.TEST_NODE_OPTIONS, env.NODE_OPTIONS].filter(Boolean);
  return options.length > 0 ? { ...env, NODE_OPTIONS: options.join(" ") } : env;
}

/** Starts the real command line, from the root of the checkout. Unless `env` says where, it finds no running system. */
export function spawnOrrery(args: readonly string[], env: NodeJS.ProcessEnv = {}): ChildProcessWithoutNullStreams {
  return spawn(process.execPath, [...withQuickStart(TEST_NODE_FLAGS), CLI_ENTRY, ...args], {
    cwd: CHECKOUT,
    env: cliEnvironment(withNodeOptions(env)),
  });
}

/** Runs it to its end, with nothing on its input. */
export async function runOrrery(args: readonly string[], env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const child = spawnOrrery(args, env);
  child.stdin.end();
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}
