import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { promisify } from "node:util";
import { CHECKOUT, runAtExit } from "@orrery/local";
import { onTestFinished } from "vitest";

const FROM_THE_TEST_RUN =
  /^(npm_(package|lifecycle|command|config_(local_prefix|loglevel))|NODE_(ENV|COMPILE_CACHE)|VITEST|ORRERY_|OTEL_|DATABASE_URL|NATS_URL|HOST$)/;

/** Somebody at a shell, with the machine's own Node and npm, and nothing of the checkout on the path. */
export function userIn(home: string) {
  const env: NodeJS.ProcessEnv = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !FROM_THE_TEST_RUN.test(name))),
    PATH: (process.env.PATH ?? "")
      .split(delimiter)
      .filter((folder) => !/\/(node_modules|\.tools)\//.test(folder))
      .join(delimiter),
    XDG_DATA_HOME: join(home, "share"),
    XDG_CACHE_HOME: join(home, "cache"),
    // What set-up installed for the tests is not downloaded again.
    ORRERY_TOOLS: resolve(CHECKOUT, process.env.ORRERY_TOOLS ?? ".tools"),
    // As an npm further up would leave it.
    INIT_CWD: "/nonexistent",
    PORT: "0",
    npm_config_prefer_offline: "true",
    npm_config_audit: "false",
  };

  /** Gives standard output, or rejects with all that the command said. */
  async function type(cwd: string, [program = "", ...args]: string[], more = {}): Promise<string> {
    return (await promisify(execFile)(program, args, { cwd, env: { ...env, ...more }, maxBuffer: 2 ** 26 })).stdout;
  }

  /** For a command that runs until it is stopped. Gives the address that it prints. */
  async function serve(cwd: string, [program = "", ...args]: string[]) {
    const child = spawn(program, args, { cwd, env });
    child.once("exit", runAtExit('kill "$1"', String(child.pid)));
    // This comes only when every process that shares its output has ended.
    const closed = once(child, "close");
    onTestFinished(async () => {
      child.kill();
      await closed;
    });
    let stderr = "";
    child.stderr.on("data", (chunk) => {
      stderr += chunk;
    });
    for await (const line of createInterface(child.stdout)) {
      const url = /http:\/\/[\w.:]+/.exec(line)?.[0];
      if (!url) continue;
      child.stdout.resume();
      return { url, line, child, closed };
    }
    throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}`);
  }

  return { type, serve };
}
