import { once } from "node:events";
import { readFileSync } from "node:fs";
import { connect } from "node:net";
import { availableParallelism, cpus, machine, totalmem, type } from "node:os";
import { join } from "node:path";
import { CHECKOUT, query } from "@orrery/local";
import type { Servers } from "@orrery/testkit/servers";

export type Machine = Awaited<ReturnType<typeof describeMachine>>;

/** NATS greets each connection with its version. */
async function natsVersion(natsUrl: string): Promise<string> {
  const { hostname, port } = new URL(natsUrl);
  const socket = connect(Number(port), hostname);
  const [greeting] = await once(socket, "data").finally(() => socket.destroy());
  return /"version":"([^"]+)"/.exec(String(greeting))?.[1];
}

export async function describeMachine({ databaseUrl, natsUrl, kind }: Servers) {
  const [{ server_version: postgres }] = await query(databaseUrl, "show server_version");
  return {
    hardware: {
      processor: cpus()[0]?.model ?? "unknown",
      cores: availableParallelism(),
      memoryGigabytes: Math.round(totalmem() / 2 ** 30),
      system: `${type()} ${machine()}`,
      servers: kind,
    },
    versions: {
      orrery: JSON.parse(readFileSync(join(CHECKOUT, "package.json"), "utf8")).version,
      node: process.versions.node,
      postgres: postgres.split(" ")[0],
      nats: await natsVersion(natsUrl),
    },
  };
}
