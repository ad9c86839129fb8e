import { randomInt } from "node:crypto";
import { createSocket } from "node:dgram";
import { once } from "node:events";
import { createServer } from "node:net";
import { Failure } from "./failure.ts";

export const LOOPBACK = "127.0.0.1";

/** Below the range that systems give to outgoing connections, which could take a port while its owner restarts. */
const FIRST_PORT = 20_000;
const LAST_PORT = 29_999;
const MAX_ATTEMPTS = 200;

export interface ReservedPort {
  readonly port: number;
  release(): void;
}

/** Why nothing could listen there now, or undefined when something could. */
export async function whyNotFree(host: string, port: number): Promise<NodeJS.ErrnoException | undefined> {
  const server = createServer((socket) => socket.destroy());
  try {
    await once(server.listen({ host, port }), "listening");
    await once(server.close(), "close");
    return undefined;
  } catch (error) {
    return error as NodeJS.ErrnoException;
  }
}

/**
 * A free TCP port that no other Orrery on this machine will pick. The UDP port of the same number is the lock: only
 * one process can hold it, and the system frees it when that process dies.
 */
export async function reservePort(): Promise<ReservedPort> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const port = randomInt(FIRST_PORT, LAST_PORT + 1);
    const lock = createSocket("udp4").unref();
    const locked = once(lock, "listening").then(
      () => true,
      () => false,
    );
    lock.bind({ address: LOOPBACK, port, exclusive: true });
    if ((await locked) && !(await whyNotFree(LOOPBACK, port))) return { port, release: () => void lock.close() };
    lock.close();
  }
  throw new Failure(`No port from ${FIRST_PORT} to ${LAST_PORT} is free on ${LOOPBACK}.`);
}

/** Ports that are given back together. */
export class PortPool {
  readonly #reserved: ReservedPort[] = [];

  async take(): Promise<number> {
    const reserved = await reservePort();
    this.#reserved.push(reserved);
    return reserved.port;
  }

  release(): void {
    for (const reserved of this.#reserved.splice(0)) reserved.release();
  }
}
