import { status } from "@grpc/grpc-js";
import { isAddress, type Logger, Loop, lookUpReplicas } from "@orrery/process";
import { isRefusal, unavailable } from "@orrery/protocol";
import type { DatabaseHealth } from "@orrery/protocol/platform/v1/health";
import type { Description } from "@orrery/protocol/platform/v1/link";
import type { Crowd } from "./crowd.ts";
import { Link } from "./link.ts";
import { rank } from "./rendezvous.ts";

export interface PoolOptions {
  readonly name: string;
  /** Each `host:port` stands for every address that the host has. */
  readonly targets: readonly string[];
  readonly clusterToken: string;
  readonly crowd: Crowd;
  readonly log: Logger;
  described(description: Description): void;
}

const DISCOVERY_MS = 2000;
/** An address names no new replica, and a link that fails wakes the search. */
const FIXED_ADDRESSES_MS = 60_000;
const RECONNECT_MS = 250;

/** The links to every replica of one service. gRPC does not notice new DNS records, so the pool polls for them. */
export class Pool {
  readonly name: string;
  /** Each is called whenever a replica comes or goes. */
  readonly listeners = new Set<() => void>();
  readonly #options: PoolOptions;
  readonly #links = new Map<string, Link>();
  readonly #loop: Loop;
  #ready: readonly Link[] = [];
  #wasRefused = false;

  constructor(options: PoolOptions) {
    const { name, log } = options;
    this.name = name;
    this.#options = options;
    const everyMs = options.targets.every(isAddress) ? FIXED_ADDRESSES_MS : DISCOVERY_MS;
    const loop = { name: `The search for ${name}`, log, everyMs, atMostEveryMs: RECONNECT_MS };
    this.#loop = new Loop(loop, () => this.#discover());
  }

  get readyCount(): number {
    return this.#ready.length;
  }

  /** One replica's word is enough: the others may not have tried to write yet. */
  get databaseProblem(): DatabaseHealth | undefined {
    return this.#ready.find(({ database }) => database.problem)?.database;
  }

  ranked(key: string): readonly Link[] {
    return rank(this.#ready, key);
  }

  /** Tries the key's replica, then the others. That is safe because the command id stays the same. */
  async send<Result>(key: string, attempt: (link: Link) => Promise<Result>): Promise<Result> {
    let failure: unknown;
    for (const link of this.ranked(key)) {
      try {
        return await attempt(link);
      } catch (error) {
        if (!isRefusal(error, "unavailable")) throw error;
        failure = error;
      }
    }
    throw failure ?? this.down();
  }

  down(): Error & { code: string } {
    return unavailable(`The ${this.name} service is not running.`);
  }

  async close(): Promise<void> {
    await this.#loop.stop();
    for (const link of [...this.#links.values()]) link.close();
  }

  /** A link is dropped when it fails, never because DNS did: a replica that is leaving says so itself. */
  async #discover(): Promise<void> {
    const lookups = this.#options.targets.map(async (target) => {
      for (const address of await lookUpReplicas(target)) this.#connect(address);
    });
    const failure = (await Promise.allSettled(lookups)).find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }

  #connect(address: string): void {
    if (this.#links.has(address)) return;
    const { clusterToken, crowd, described, log } = this.#options;
    const link = new Link(address, clusterToken, crowd, {
      ready: (description) => {
        described(description);
        this.#update();
      },
      failed: ({ code, details }) => {
        // A replica that is down shows in the count of replicas. One that is up and refuses needs saying, once.
        if (code !== status.UNAUTHENTICATED || this.#wasRefused) return;
        this.#wasRefused = true;
        log.error({ service: this.name }, details);
      },
      retired: () => {
        this.#links.delete(address);
        this.#loop.wake();
        this.#update();
      },
    });
    this.#links.set(address, link);
  }

  #update(): void {
    const ready = [...this.#links.values()].filter(({ isReady }) => isReady);
    if (ready.length === this.#ready.length) return;
    this.#ready = ready;
    this.#options.log.info({ service: this.name, replicas: ready.length }, "replicas changed");
    for (const listener of this.listeners) listener();
  }
}
