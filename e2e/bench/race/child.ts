import { fork } from "node:child_process";
import { on, once } from "node:events";
import { basename } from "node:path";
import type { Bench } from "../bench.ts";

export interface Child extends AsyncDisposable {
  readonly pid: number;
  /** Its next message. Rejects if it ends first. */
  hear<Message>(): Promise<Message>;
}

/** A Node process that reports by messages. Each also exits by itself when this one dies. */
export function startChild(bench: Bench, entry: URL, args: string[], env: NodeJS.ProcessEnv = {}): Child {
  const child = fork(entry, args, { env: { ...process.env, NODE_ENV: "production", ...env }, stdio: [0, 2, 2, "ipc"] });
  const exited = once(child, "exit");
  const messages = on(child, "message", { close: ["exit"] });
  return bench.keep({
    pid: child.pid as number,
    async hear() {
      const { done, value } = await messages.next();
      if (done) throw new Error(`${basename(entry.pathname)} ended early.`);
      return value[0];
    },
    async [Symbol.asyncDispose]() {
      child.kill("SIGKILL");
      await exited;
    },
  });
}
