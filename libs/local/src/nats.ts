import { type ChildProcess, spawn } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "./failure.ts";
import { KeptProcess, type Observer } from "./kept-process.ts";
import { LOOPBACK } from "./ports.ts";
import type { PrivateServer } from "./postgres.ts";
import { findProgram } from "./programs.js";
import { typed } from "./typed.ts";

export interface NatsOptions {
  readonly folder: string;
  readonly port: number;
  readonly token: string;
  readonly observer: Observer;
}

/** A NATS of Orrery's own, with JetStream, on loopback and behind a token. It is not started. */
export function prepareNats({ folder, port, token, observer }: NatsOptions): PrivateServer {
  const program = findProgram("nats-server");
  if (!program) throw new Failure(`nats-server 2.9 or later is not installed. \`${typed("up")}\` installs it.`);
  const launch = (): ChildProcess => {
    // The token goes in a file, because every user of the machine can read a command line.
    const config = join(folder, "nats.conf");
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    writeFileSync(config, `authorization { token: "${token}" }\n`, { mode: 0o600 });
    const args = ["-c", config, "-a", LOOPBACK, "-p", String(port), "-js", "-sd", folder];
    return spawn(program, args, { cwd: "/", detached: true, env: {}, stdio: ["ignore", "pipe", "pipe"] });
  };
  return {
    url: `nats://${token}@${LOOPBACK}:${port}`,
    process: new KeptProcess(
      { name: "nats", spawn: launch, readyLine: /Server is ready/, stopSignal: "SIGINT", startAttempts: 3 },
      observer,
    ),
  };
}
