import { type JetStreamManager, jetstreamManager } from "@nats-io/jetstream";
import {
  type ConnectionOptions,
  connect,
  type NatsConnection,
  RequestError,
  TimeoutError,
} from "@nats-io/transport-node";
import { type Logger, Loop } from "@orrery/process";
import { isRefusal, unavailable } from "@orrery/protocol";

const REQUEST_TIMEOUT_MS = 5000;
const ASK_TIMEOUT_MS = 2000;
const PING_INTERVAL_MS = 5000;
const RECONNECT_MS = 500;
/** A connection that closes wakes the loop. */
const UNWOKEN_MS = 60_000;

type Responder = (question: never) => Promise<object>;

/** Of several URLs, the first gives the credential. `peers` are the other nodes that a cluster has told of. */
export function optionsFor(natsUrl: string, peers: readonly string[] = []): ConnectionOptions {
  const urls = natsUrl.split(/,(?=\s*\w+:\/\/)/).map((each) => new URL(each));
  const url = urls[0] as URL;
  const [user, pass] = [decodeURIComponent(url.username), decodeURIComponent(url.password)];
  return {
    servers: [...new Set([...urls.map(({ host }) => host), ...peers])],
    noRandomize: true,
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
  readonly #listeners = new Map<string, ((text: string) => void)[]>();
  readonly #responders = new Map<string, Responder>();
  readonly #connectionListeners: (() => void)[] = [];
  readonly #log: Logger;
  readonly #loop: Loop;
  #connection: NatsConnection | undefined;
  #manager: JetStreamManager | undefined;

  constructor(natsUrl: string, log: Logger) {
    this.#log = log;
    let peers: readonly string[] = [];
    const pace = { everyMs: UNWOKEN_MS, atMostEveryMs: RECONNECT_MS, retryMs: RECONNECT_MS };
    this.#loop = new Loop({ name: "The connection to NATS", log, ...pace }, async () => {
      peers = this.#connection?.info?.connect_urls ?? peers;
      if (this.#connection && !this.#connection.isClosed()) return;
      this.#connection = await connect(optionsFor(natsUrl, peers));
      peers = this.#connection.info?.connect_urls ?? peers;
      void this.#connection.closed().then(() => {
        this.#loop.wake();
        for (const listener of this.#connectionListeners) listener();
      });
      this.#manager = await jetstreamManager(this.#connection, { checkAPI: false, timeout: REQUEST_TIMEOUT_MS });
      for (const subject of this.#listeners.keys()) this.#subscribe(subject);
      for (const [subject, responder] of this.#responders) this.#serve(subject, responder);
      for (const listener of this.#connectionListeners) listener();
    });
  }

  get isConnected(): boolean {
    return this.#manager !== undefined && this.#connection?.isClosed() === false;
  }

  get isClustered(): boolean {
    return Boolean(this.#connection?.info?.cluster);
  }

  get jetStream(): JetStreamManager {
    if (!this.#manager || !this.isConnected) throw unavailable("NATS is not connected.");
    return this.#manager;
  }

  /** Hears of each connection made and lost. It is for whoever relies on hints, which are lost in between. */
  onConnectionChange(listener: () => void): void {
    this.#connectionListeners.push(listener);
  }

  /** Sends a hint that says nothing, and tells whether any other process listens for it. */
  async isHeard(subject: string): Promise<boolean> {
    return (await this.ask(subject, {})) !== "nobody";
  }

  /** A hint to other processes, which may be lost: whoever listens must also poll. */
  hint(subject: string, text = ""): void {
    if (this.isConnected) this.#connection?.publish(subject, text);
  }

  /** A hint to this process too. */
  hintAll(subject: string, text: string): void {
    this.hint(subject, text);
    this.#hear(subject, text);
  }

  onHint(subject: string, listener: (text: string) => void): void {
    const others = this.#listeners.get(subject);
    this.#listeners.set(subject, [...(others ?? []), listener]);
    if (this.isConnected && !others) this.#subscribe(subject);
  }

  /** Gives the first answer, this process's own if it has one. "nobody" listens, or those who do keep "silence". */
  async ask<Answer extends object>(subject: string, question: object): Promise<Answer | "nobody" | "silence"> {
    const own = this.#responders.get(subject);
    if (own) return (await own(question as never)) as Answer;
    if (!this.#connection) throw unavailable("NATS is not connected.");
    try {
      return (await this.#connection.request(subject, JSON.stringify(question), { timeout: ASK_TIMEOUT_MS })).json();
    } catch (error) {
      if (error instanceof RequestError && error.isNoResponders()) return "nobody";
      if (error instanceof TimeoutError) return "silence";
      throw error;
    }
  }

  onQuestion(subject: string, responder: Responder): void {
    this.#responders.set(subject, responder);
    if (this.isConnected) this.#serve(subject, responder);
  }

  async close(): Promise<void> {
    await this.#loop.stop();
    await this.#connection?.close();
  }

  #serve(subject: string, responder: Responder): void {
    this.#connection?.subscribe(subject, {
      callback: (error, message) => {
        if (error) return;
        Promise.try(() => responder(message.json<never>()))
          .then((answer) => message.respond(JSON.stringify(answer)))
          // Whoever asked will ask again.
          .catch((err) => isRefusal(err, "unavailable") || this.#log.warn({ err, subject }, "could not answer"));
      },
    });
  }

  #subscribe(subject: string): void {
    this.#connection?.subscribe(subject, {
      callback: (error, message) => {
        if (error) return;
        if (message.reply) message.respond("{}");
        this.#hear(subject, message.string());
      },
    });
  }

  #hear(subject: string, text: string): void {
    try {
      for (const listener of this.#listeners.get(subject) ?? []) listener(text);
    } catch (err) {
      this.#log.warn({ err, subject }, "a hint cannot be read");
    }
  }
}
