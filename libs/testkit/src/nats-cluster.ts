import { type ChildProcess, spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { findProgram, KeptProcess, LOOPBACK, newSecret, type Observer, PortPool } from "@orrery/local";
import { scratchFolder } from "./servers-scratch.ts";
import { unobserved } from "./servers-template.ts";

export interface NatsClusterOptions {
  /** With one, there is no cluster. */
  readonly size?: number;
  /** The account's JetStream limits, as in `max_file: 64MB, max_bytes_required: true`. */
  readonly limits?: string;
  /** False keeps the nodes' addresses from clients, as behind a load balancer. */
  readonly advertises?: boolean;
  readonly observer?: Observer;
}

export interface NatsNode {
  readonly name: string;
  readonly url: string;
  readonly process: KeptProcess;
}

export interface NatsCluster {
  readonly nodes: readonly NatsNode[];
  /** Kills every node, deletes its data and starts it again. */
  wipe(): Promise<void>;
  stop(): Promise<void>;
}

/** NATS as an operator runs it for others: several nodes, and an account with limits. They may still be electing. */
export async function startNatsCluster(options: NatsClusterOptions = {}): Promise<NatsCluster> {
  const { size = 3, limits, advertises = true, observer = unobserved } = options;
  const program = findProgram("nats-server");
  if (!program) throw new Error("nats-server is not installed.");
  await using cleanUp = new AsyncDisposableStack();
  const { path } = cleanUp.adopt(scratchFolder(), (folder) => folder.remove());
  const pool = cleanUp.adopt(new PortPool(), (own) => own.release());
  const takePorts = (): Promise<number[]> => Promise.all(Array.from({ length: size }, () => pool.take()));
  const [ports, routePorts, password] = [await takePorts(), await takePorts(), newSecret()];
  const routes = routePorts.map((port) => `"nats://${LOOPBACK}:${port}"`);

  const nodes = ports.map((port, index): NatsNode => {
    const name = `node-${index}`;
    const config = join(path, `${name}.conf`);
    const cluster = `listen: "${LOOPBACK}:${routePorts[index]}", routes: [${routes}], no_advertise: ${!advertises}`;
    const settings = [
      `server_name: ${name}, listen: "${LOOPBACK}:${port}", jetstream { store_dir: "${join(path, name)}" }`,
      `accounts { games { users: [{ user: orrery, password: "${password}" }]`,
      `jetstream: ${limits ? `{ ${limits} }` : "enabled"} } }`,
      size > 1 ? `cluster { name: test, ${cluster} }` : "",
    ];
    writeFileSync(config, settings.join("\n"), { mode: 0o600 });
    const launch = (): ChildProcess => spawn(program, ["-c", config], { cwd: "/", detached: true, env: {} });
    const kept = new KeptProcess(
      { name, spawn: launch, readyLine: /Server is ready/, stopSignal: "SIGKILL", startAttempts: 3 },
      observer,
    );
    cleanUp.defer(() => kept.stop());
    return { name, url: `nats://orrery:${password}@${LOOPBACK}:${port}`, process: kept };
  });
  await Promise.all(nodes.map(({ process }) => process.start()));
  const running = cleanUp.move();
  async function wipe(): Promise<void> {
    await Promise.all(nodes.map(({ process }) => process.stop()));
    await Promise.all(nodes.map(({ name }) => rm(join(path, name), { recursive: true, force: true })));
    await Promise.all(nodes.map(({ process }) => process.start()));
  }
  return { nodes, wipe, stop: () => running.disposeAsync() };
}
