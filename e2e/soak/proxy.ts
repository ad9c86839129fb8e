import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { LOOPBACK } from "@orrery/local";

/** A TCP relay on loopback, in front of a server or of several in turn, that can make the line as bad as a real one. */
export class Line {
  /** The server's URL, with the relay's address in place of its own. */
  url = "";
  /** Added in each direction. Bytes stay in order. */
  delayMs = 0;
  /** The URLs of the servers that new connections go to. */
  targets: readonly string[] = [];
  #state: "open" | "muted" | "cut" = "open";
  readonly #sockets = new Set<Socket>();
  readonly #server = createServer({ noDelay: true, allowHalfOpen: true });

  static async to(serverUrl: string, ...others: string[]): Promise<Line> {
    const line = Object.assign(new Line(), { targets: [serverUrl, ...others] });
    const url = new URL(serverUrl);
    let connections = 0;
    line.#server.on("connection", (client) => {
      if (line.#state === "cut") return void client.resetAndDestroy();
      const { hostname, port } = new URL(line.targets[connections++ % line.targets.length]);
      const server = connect({ host: hostname, port: Number(port), noDelay: true, allowHalfOpen: true });
      line.#carry(client, server, () => true);
      line.#carry(server, client, () => line.#state !== "muted");
    });
    await once(line.#server.listen(0, LOOPBACK), "listening");
    url.host = `${LOOPBACK}:${line.#server.address().port}`;
    line.url = serverUrl.endsWith("/") ? url.href : url.href.replace(/\/$/, "");
    return line;
  }

  /** Breaks every connection, and refuses new ones. */
  cut(): void {
    this.#state = "cut";
    for (const socket of this.#sockets) socket.destroy();
  }

  /** Requests still arrive and take effect, and their answers are lost. */
  mute(): void {
    this.#state = "muted";
  }

  mend(): void {
    // A connection cannot go on with a hole in it.
    if (this.#state === "muted") this.cut();
    this.#state = "open";
    this.delayMs = 0;
  }

  [Symbol.dispose](): void {
    this.cut();
    this.#server.close();
  }

  #carry(from: Socket, to: Socket, isHeard: () => boolean): void {
    const queue: { dueAtMs: number; act(): void }[] = [];
    const drain = (): void => {
      while (queue[0]?.dueAtMs <= performance.now()) queue.shift().act();
      if (queue.length > 0) setTimeout(drain, Math.max(1, queue[0].dueAtMs - performance.now()));
    };
    const pass = (act: () => void): void => {
      if (queue.push({ dueAtMs: performance.now() + this.delayMs, act }) === 1) drain();
    };
    this.#sockets.add(from);
    from.on("data", (chunk) => isHeard() && pass(() => to.write(chunk)));
    from.on("end", () => pass(() => to.end()));
    from.on("error", () => {});
    from.on("close", () => {
      this.#sockets.delete(from);
      pass(() => to.destroySoon());
    });
  }
}
