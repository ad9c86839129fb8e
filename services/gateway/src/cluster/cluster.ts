import type { DescMessage, DescMethod } from "@bufbuild/protobuf";
import { BinaryReader, WireType } from "@bufbuild/protobuf/wire";
import { type Logger, meter } from "@orrery/process";
import { methodNotFound } from "@orrery/protocol";
import { parseDescriptors, policyOf } from "@orrery/protocol/descriptors";
import type { Description } from "@orrery/protocol/platform/v1/link";
import { Access } from "@orrery/protocol/platform/v1/options";
import { Crowd } from "./crowd.ts";
import { Pool } from "./pool.ts";

export interface PublicMethod {
  readonly name: string;
  readonly descriptor: DescMethod;
  /** All of its service's, encoded. */
  readonly descriptors: Uint8Array;
  readonly pool: Pool;
  readonly needsPlayer: boolean;
  /** Its handler is told who calls. */
  readonly knowsPlayer: boolean;
  /** The number of the request's field that picks the replica. */
  readonly routingField: number | undefined;
  /** The message of the frames in its service's replays. */
  readonly frameType: DescMessage | undefined;
}

/** The services behind the gateway, and the public methods that they have described. It knows none in advance. */
export class Cluster {
  readonly pools = new Map<string, Pool>();
  /** By game, the message of a room's settings. */
  readonly settingsTypes = new Map<string, DescMessage>();
  readonly #methods = new Map<string, PublicMethod>();

  constructor(services: ReadonlyMap<string, readonly string[]>, clusterToken: string, log: Logger) {
    const shared = { clusterToken, crowd: new Crowd(), log };
    for (const [name, targets] of services) {
      const pool: Pool = new Pool({ name, targets, ...shared, described: (said) => this.#learn(pool, said) });
      this.pools.set(name, pool);
    }
    meter()
      .createObservableGauge("orrery.gateway.replicas")
      .addCallback((gauge) => {
        for (const [service, pool] of this.pools) gauge.observe(pool.readyCount, { service });
      });
  }

  /** An internal method is refused exactly as one that does not exist. */
  method(name: string): PublicMethod {
    const method = this.#methods.get(name);
    if (method) return method;
    const pool = this.pools.get(name.split(".")[1] ?? "");
    throw pool?.readyCount === 0 ? pool.down() : methodNotFound(name);
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.pools.values(), (pool) => pool.close()));
  }

  #learn(pool: Pool, { descriptors, services, settingsTypes, replayFrameType }: Description): void {
    const registry = parseDescriptors(descriptors);
    const copy = new Uint8Array(descriptors);
    const frameType = registry.getMessage(replayFrameType);
    for (const [game, name] of Object.entries(settingsTypes)) {
      const type = registry.getMessage(name);
      if (type) this.settingsTypes.set(game, type);
    }
    for (const descriptor of services.flatMap((service) => registry.getService(service)?.methods ?? [])) {
      const { access, routeBy, knowsPlayer } = policyOf(descriptor);
      if (access === Access.UNSPECIFIED) continue;
      const name = `${descriptor.parent.typeName}/${descriptor.name}`;
      const routingField = descriptor.input.fields.find((field) => field.name === routeBy)?.number;
      const needsPlayer = access !== Access.ANYONE;
      this.#methods.set(name, {
        name,
        descriptor,
        descriptors: copy,
        pool,
        needsPlayer,
        knowsPlayer: needsPlayer || knowsPlayer,
        routingField,
        frameType,
      });
    }
  }
}

/** Reads the one field without decoding the rest. A wrong key costs only speed, so a bad request is left to the service. */
export function routingKey({ routingField }: PublicMethod, body: Uint8Array, fallback: string): string {
  if (routingField === undefined) return fallback;
  try {
    const reader = new BinaryReader(body);
    while (reader.pos < reader.len) {
      const [field, wireType] = reader.tag();
      if (field === routingField && wireType === WireType.LengthDelimited) return reader.string();
      reader.skip(wireType, field);
    }
    return fallback;
  } catch {
    return fallback;
  }
}
