import { lookUpReplicas } from "@orrery/process";
import { describeDatabase, isRefusal, RefusalError, unavailable } from "@orrery/protocol";
import { type CallOptions, ReplicaClient } from "@orrery/protocol/grpc";
import { AdminServiceDefinition as Admin, type GetStatusResponse } from "@orrery/protocol/platform/v1/admin";
import { Caller } from "@orrery/protocol/platform/v1/link";
import type { Call } from "@orrery/runtime";

export interface Probe {
  readonly address: string;
  /** Undefined when the replica did not answer. */
  readonly status: GetStatusResponse | undefined;
  /** Why not, or what is wrong with its database. */
  readonly problem: string;
}

export interface Answers<Item> {
  readonly items: Item[];
  /** The services that did not answer. */
  readonly missing: string[];
}

/** Short, so that a frozen replica holds up no screen for long. */
const PROBE = { timeoutMs: 3000 };

/** Has another service record the action as this operator's. A retry gets the same command id. */
export function inNameOf<Response>(call: Call<Response>): CallOptions & { commandId: string } {
  const { playerId, traceparent } = call;
  return { commandId: call.newId(), traceparent, caller: playerId ? Caller.create({ playerId }) : undefined };
}

/** The other services. The console's calls are few, so each opens its own connections and no address goes stale. */
export class Cluster {
  readonly names: readonly string[];
  readonly #targets: ReadonlyMap<string, readonly string[]>;
  readonly #clusterToken: string;

  constructor(targets: ReadonlyMap<string, readonly string[]>, clusterToken: string) {
    this.names = [...targets.keys()];
    this.#targets = targets;
    this.#clusterToken = clusterToken;
  }

  async probe(service: string): Promise<Probe[]> {
    const probes = (await this.#addressesOf(service)).map(async (address) => {
      const client = new ReplicaClient(address, this.#clusterToken);
      try {
        const status = await client.call(Admin, "getStatus", {}, PROBE);
        return { address, status, problem: describeDatabase(status.database) };
      } catch (error) {
        return { address, status: undefined, problem: (error as Error).message };
      } finally {
        client.close();
      }
    });
    return Promise.all(probes);
  }

  /** Works with the first replica to answer. */
  async use<Result>(service: string, work: (client: ReplicaClient) => Promise<Result>): Promise<Result> {
    const clients = (await this.#addressesOf(service)).map((address) => new ReplicaClient(address, this.#clusterToken));
    try {
      const answering = clients.map((client) => client.call(Admin, "getStatus", {}, PROBE).then(() => client));
      const client = await Promise.any(answering).catch((error) => {
        throw unavailable(`The ${service} service does not answer.`, error);
      });
      return await work(client);
    } finally {
      for (const client of clients) client.close();
    }
  }

  /** Gathers from every service that has the method. One that is down hides only its own part. */
  async gather<Item>(ask: (client: ReplicaClient, service: string) => Promise<Item[]>): Promise<Answers<Item>> {
    const missing: string[] = [];
    const answers = this.names.map((service) =>
      this.use(service, (client) => ask(client, service)).catch((error) => {
        if (!isRefusal(error, "method_not_found")) missing.push(service);
        return [];
      }),
    );
    return { items: (await Promise.all(answers)).flat(), missing: missing.sort() };
  }

  async #addressesOf(service: string): Promise<string[]> {
    const targets = this.#targets.get(service);
    if (!targets) throw new RefusalError("service_not_found", `The services are: ${this.names.join(", ")}.`);
    // A service with no ready replica has no name in DNS.
    const found = await Promise.all(targets.map((target) => lookUpReplicas(target).catch(() => [])));
    return found.flat().sort();
  }
}
