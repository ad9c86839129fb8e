import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, createServer, type Server, type Socket } from "node:net";
import { pipeline } from "node:stream";

const CONNECT_TIMEOUT_MS = 2000;

/** Hands connections to the host's addresses in turn, since Compose can publish a port for only one container. */
export function balance(host: string, port: number): Server {
  let turn = 0;
  async function openNext(): Promise<Socket | undefined> {
    const found = await lookup(host, { all: true }).catch(() => []);
    const addresses = found.map(({ address }) => address).sort();
    const first = turn++ % addresses.length;
    for (const address of [...addresses.slice(first), ...addresses.slice(0, first)]) {
      const upstream = connect({ host: address, port, noDelay: true, allowHalfOpen: true });
      try {
        await once(upstream, "connect", { signal: AbortSignal.timeout(CONNECT_TIMEOUT_MS) });
        return upstream;
      } catch {
        upstream.destroy();
      }
    }
    return undefined;
  }

  return createServer({ noDelay: true, allowHalfOpen: true }, async (client) => {
    client.on("error", () => {});
    const upstream = await openNext();
    if (!upstream) return void client.destroy();
    // `pipeline` throws at a closed destination.
    if (client.destroyed) return void upstream.destroy();
    pipeline(client, upstream, () => {});
    pipeline(upstream, client, () => client.destroy());
  }).listen({ port, backlog: 4096 });
}
