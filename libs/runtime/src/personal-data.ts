import { jsonRows, type Projection, type ReadModel } from "@orrery/event-store";
import { PlayerErased } from "@orrery/protocol/identity/v1/events";
import { PersonalDataServiceDefinition } from "@orrery/protocol/platform/v1/personal_data";
import type { Decider, Tagged } from "@orrery/rules";
import { sql } from "kysely";
import type { Call } from "./calls/call.ts";
import type { Handlers } from "./calls/router.ts";
import type { Recorded } from "./streams/event-codec.ts";
import type { Streams } from "./streams/streams.ts";

/** Something that a service holds about players. */
export interface Section {
  /** Plain data for the player's own download. It must hold nothing that their screens could not show. */
  export?(playerId: string): Promise<unknown>;
  /** Deletes an erased player's typed text. It runs at least twice for each. */
  forget?(playerId: string, call: Call): Promise<unknown>;
}

/** Streams that players take part in, such as matches. */
export interface StreamsSection<State, Event extends Tagged, Rules> {
  /** Raise it when `joinedBy` gains a type. */
  readonly version?: number;
  /** For each type of event that brings players into a stream, their ids. */
  readonly joinedBy: {
    readonly [Type in Event["type"]]?: (event: Extract<Event, { type: Type }>, streamId: string) => string[];
  };
  /** Build it from the player's view, so that a running match keeps its secrets. */
  export(state: State, playerId: string, rules: Rules): object | undefined;
}

interface PartsTables {
  parts: { player_id: string; id: string; at_ms: number };
}

/** What it needs of its service. */
interface Host {
  serve(
    definition: typeof PersonalDataServiceDefinition,
    handlers: Handlers<typeof PersonalDataServiceDefinition>,
  ): void;
  react(type: typeof PlayerErased, reaction: (event: PlayerErased, call: Call) => Promise<unknown>): void;
  project<Tables, Event>(projection: Projection<Tables, Recorded<Event>>): ReadModel<Tables>;
}

function asJson(this: Record<string, unknown>, key: string, value: unknown): unknown {
  // A buffer has already made `value` a list of numbers.
  const held = this[key];
  if (held instanceof Uint8Array) return Buffer.from(held).toString("base64");
  return value instanceof Map ? Object.fromEntries(value) : value instanceof Set ? [...value] : value;
}

/** A service's part in a player's export and erasure. */
export class PersonalData {
  readonly #service: Host;
  readonly #sections = new Map<string, Section>();

  constructor(service: Host) {
    this.#service = service;
    service.serve(PersonalDataServiceDefinition, {
      exportPlayer: async ({ playerId }) => {
        const exported: Record<string, unknown> = {};
        for (const [name, section] of this.#sections) exported[name] = await section.export?.(playerId);
        return { json: JSON.stringify(exported, asJson, 1) };
      },
    });
  }

  add(name: string, section: Section): void {
    if (this.#sections.has(name)) throw new Error(`Personal data already has a section called ${name}`);
    const isFirstToForget = section.forget && !this.#sections.values().some(({ forget }) => forget);
    this.#sections.set(name, section);
    if (isFirstToForget) this.#service.react(PlayerErased, ({ playerId }, call) => this.#forget(playerId, call));
  }

  /** Keeps a read model of who took part in which stream, and exports each of a player's, oldest first. */
  addStreams<State, Command, Event extends Tagged, Content, Rules extends Decider<State, Command, Event, Content>>(
    name: string,
    streams: Streams<State, Command, Event, Content, Rules>,
    section: StreamsSection<State, Event, Rules>,
  ): void {
    const joinedBy = section.joinedBy as unknown as Record<string, (event: Event, streamId: string) => string[]>;
    const model = this.#service.project<PartsTables, Event>({
      name: `${name} by player`,
      version: section.version ?? 1,
      eventTypes: Object.keys(joinedBy),
      tables: { parts: { columns: "player_id text, id text, at_ms bigint not null, primary key (player_id, id)" } },
      async apply(db, events) {
        const rows = events.flatMap(({ event, id, atMs: at_ms }) =>
          (joinedBy[event.type]?.(event, id) ?? []).map((player_id) => ({ player_id, id, at_ms })),
        );
        const table = sql.table("parts");
        await sql`insert into ${table} select * from ${jsonRows("parts", rows)}
          on conflict do nothing`.execute(db);
      },
    });
    this.add(name, {
      async export(playerId) {
        const parts = await model.read((db) =>
          db.selectFrom("parts").selectAll().where("player_id", "=", playerId).orderBy("at_ms").execute(),
        );
        const exported: object[] = [];
        for (const { id, at_ms } of parts) {
          const { state, rules } = await streams.open(id);
          exported.push({ id, joinedAtMs: at_ms, ...section.export(state, playerId, rules) });
        }
        return exported;
      },
    });
  }

  /** One section's failure spares nothing in the others. */
  async #forget(playerId: string, call: Call): Promise<void> {
    const results = await Promise.allSettled(
      Array.from(this.#sections, async ([name, section]) => section.forget?.(playerId, call.step(name))),
    );
    const failure = results.find((result) => result.status === "rejected");
    if (failure) throw failure.reason;
  }
}
