import { type JetStreamManager, jetstreamManager } from "@nats-io/jetstream";
import { type ConnectionOptions, connect, type NatsConnection } from "@nats-io/transport-node";
import { type Logger, Loop } from "@orrery/process";
import { unavailable } from "@orrery/protocol";

const REQUEST_TIMEOUT_MS = 5000;
const PING_INTERVAL_MS = 5000;

export function optionsFor(natsUrl: string): ConnectionOptions {
  const url = new URL(natsUrl);
  const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  return {
    servers: url.host,
    ...(pass ? { user, pass } : user && { token: user }),
    ...(url.protocol === "tls:" && { tls: {} }),
    // The client would buffer while it reconnects. Nothing here is worth keeping: the log has it all.
    reconnect: false,
    noEcho: true,
    // It would capture two stack traces for every request, which costs more than the request.
    noAsyncTraces: true,
    timeout: REQUEST_TIMEOUT_MS,
    pingInterval: PING_INTERVAL_MS,
  };
}

/** A connection to NATS that comes back by itself. A service starts, and plays, without it. */
export class Bus {
  readonly #listeners = new Map<string, (text: string) => void>();
  readonly #loop: Loop;
  #connection: NatsConnection | undefined;
  #manager: JetStreamManager | undefined;

  constructor(natsUrl: string, log: Logger) {
    this.#loop = new Loop({ name: "The connection to NATS", log, everyMs: 500 }, async () => {
      if (this.#connection && !this.#connection.isClosed()) return;
      this.#connection = await connect(optionsFor(natsUrl));
      this.#manager = await jetstreamManager(this.#connection, { checkAPI: false, timeout: REQUEST_TIMEOUT_MS });
      for (const [subject, listener] of this.#listeners) this.#subscribe(subject, listener);
    });
  }

  get isConnected(): boolean {
    return this.#manager !== undefined && this.#connection?.isClosed() === false;
  }

  get jetStream(): JetStreamManager {
    if (!this.#manager || !this.isConnected) throw unavailable("NATS is not connected.");
    return this.#manager;
  }

  /** A hint to other processes, which may be lost: whoever listens must also poll. */
  hint(subject: string, text = ""): void {
    if (this.isConnected) this.#connection?.publish(subject, text);
  }

  /** A hint to this process too. */
  hintAll(subject: string, text: string): void {
    this.hint(subject, text);
    this.#listeners.get(subject)?.(text);
  }

  onHint(subject: string, listener: (text: string) => void): void {
    this.#listeners.set(subject, listener);
    if (this.isConnected) this.#subscribe(subject, listener);
  }

  async close(): Promise<void> {
    await this.#loop.stop();
    await this.#connection?.close();
  }

  #subscribe(subject: string, listener: (text: string) => void): void {
    this.#connection?.subscribe(subject, { callback: (error, message) => void (error ?? listener(message.string())) });
  }
}
