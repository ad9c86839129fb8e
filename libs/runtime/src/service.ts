import type { BusEvent } from "@orrery/bus";
import { Contents, ReadModel, type Store, type Projection as StoredProjection } from "@orrery/event-store";
import { type Logger, Loop } from "@orrery/process";
import type { Codec, ServiceDefinition } from "@orrery/protocol";
import type { Decider, Tagged } from "@orrery/rules";
import type { Kysely } from "kysely";
import { Call } from "./calls/call.ts";
import { metered } from "./calls/costs.ts";
import { decodeRequest } from "./calls/decode-request.ts";
import { once } from "./calls/once.ts";
import type { Handlers } from "./calls/router.ts";
import { PersonalData } from "./personal-data.ts";
import { type Pinned, pinnedRulebook } from "./pinning/pinned-rulebook.ts";
import type { AnyStreams, Replica } from "./replica.ts";
import type { Recorded } from "./streams/event-codec.ts";
import { type Rulebook, unpinnedRulebook } from "./streams/rulebook.ts";
import { type StreamKind, Streams } from "./streams/streams.ts";

export type Projection<Tables, Event> = StoredProjection<Tables, Recorded<Event>>;

/** What `service.streams` gives for these rules, as in `StreamsOf<typeof account>`. */
export type StreamsOf<Rules> =
  Rules extends Decider<infer State, infer Command, infer Event extends Tagged, infer Content>
    ? Streams<State, Command, Event, Content, Rules>
    : never;

/** Where and when an event on the bus happened. */
export interface Origin {
  readonly source: string;
  readonly atMs: number;
}

export interface ReactionOptions<Event> {
  /** Events with different keys are then handled at once, and share a commit. Those with the same key keep their order. */
  laneOf?(event: Event): string;
  /** Any other event is passed over, which costs no query. */
  only?(event: Event): boolean;
}

/** What a service is built from. `Tables` are its ordinary tables, if it has any. */
export class Service<Tables = unknown> {
  readonly db: Kysely<Tables>;
  readonly log: Logger;
  readonly personalData: PersonalData;
  readonly #replica: Replica;

  constructor(replica: Replica) {
    this.#replica = replica;
    this.db = replica.db as unknown as Kysely<Tables>;
    this.log = replica.log;
    this.personalData = new PersonalData(this);
  }

  /** Long-lived streams, such as accounts, which always follow today's rules. */
  streams<State, Command, Event extends Tagged, Content = undefined>(
    definition: StreamKind<State, Command, Event, Content> & {
      readonly rules: Decider<State, Command, Event, Content>;
    },
  ): Streams<State, Command, Event, Content> {
    const { codeHash: hash, codec } = this.#replica;
    return this.#add(
      new Streams(definition, unpinnedRulebook({ hash, rules: definition.rules, codec }), this.#replica),
    );
  }

  /** Matches: each keeps the rules that it began with. */
  async pinnedStreams<
    Sources extends Record<string, unknown>,
    Rules,
    State,
    Command,
    Event extends Tagged,
    Content = undefined,
  >(
    definition: Pinned<Sources, Rules & Decider<State, Command, Event, Content>> &
      NoInfer<StreamKind<State, Command, Event, Content>>,
  ): Promise<Streams<State, Command, Event, Content, Rules & Decider<State, Command, Event, Content>>> {
    return this.#add(new Streams(definition, await pinnedRulebook(definition, this.#replica), this.#replica));
  }

  /** For a part of a long-lived stream that must end as it began. Record `latest.hash`, and ask `byHash` for it later. */
  pinnedRules<Rules extends object>(kind: string, rules: Rules): Promise<Pick<Rulebook<Rules>, "latest" | "byHash">> {
    const pinned = { kind, sources: { rules }, rules: (own: { rules: Rules }) => ({ ...own.rules, events: {} }) };
    return pinnedRulebook(pinned, this.#replica);
  }

  /** The events of one stream so far, oldest first. */
  history<Event>(
    streams: { history(id: string): AsyncGenerator<Recorded<Event>> },
    id: string,
  ): AsyncGenerator<Recorded<Event>> {
    return streams.history(id);
  }

  serve<Definition extends ServiceDefinition>(definition: Definition, handlers: Handlers<Definition>): void {
    this.#replica.router.add(definition, handlers);
  }

  project<ReadTables, Event>(projection: Projection<ReadTables, Event>): ReadModel<ReadTables> {
    const { db, codec, readModels } = this.#replica;
    const model = new ReadModel<ReadTables>(db, { ...projection, decode: (stored) => codec.recorded(stored) });
    readModels.push(model as ReadModel<unknown>);
    return model;
  }

  /** Handles a public event of any service. The call's command id comes from the event. A refusal parks it. */
  react<Event>(
    type: Codec<Event>,
    reaction: (event: Event, call: Call, origin: Origin) => Promise<unknown>,
    { laneOf, only }: ReactionOptions<NoInfer<Event>> = {},
  ): void {
    const { reactions, secret } = this.#replica;
    if (reactions.has(type.$type)) throw new Error(`${type.$type} already has a reaction`);
    const react = async ({ source, data, atMs, traceparent }: BusEvent, commandId: string): Promise<void> => {
      const facts = {
        scope: `bus:${source}`,
        commandId,
        method: type.$type,
        body: data,
        traceparent,
      };
      await reaction(decodeRequest(type, data), new Call<void>({ ...facts, recordsRefusals: false }, secret), {
        source,
        atMs,
      });
    };
    reactions.set(type.$type, {
      react,
      laneOf: ({ data }) => laneOf?.(decodeRequest(type, data)),
      wants: ({ data }) => only?.(decodeRequest(type, data)) ?? true,
    });
  }

  contents<Stored, Content = Stored>(
    prepare: (stored: Stored) => Content = (stored) => stored as unknown as Content,
  ): Contents<Stored, Content> {
    return new Contents(this.#replica.db, (stored) => metered(() => prepare(stored)));
  }

  /** Runs a command on ordinary tables, once for each command id. Its response must hold no typed text. */
  once<Response>(
    call: Call<Response>,
    work: (transaction: Kysely<Tables>) => Promise<NoInfer<Response>>,
  ): Promise<Response> {
    return once(this.#replica.db, call, work as unknown as (transaction: Store) => Promise<Response>);
  }

  /** Tells the watchers of a table-backed `View`, on every replica, that a change is committed. */
  changed(topic: string): void {
    this.#replica.watches.changed(topic);
  }

  /** Hears each `changed`, from any replica, as to drop something cached. One from another replica can be lost. */
  onChanged(listener: (topic: string) => void): void {
    this.#replica.watches.listeners.push(listener);
  }

  /** For the service's own commands, such as seeding. It leaves no receipt, so the rules must make repeats harmless. */
  ownCall(): Call {
    return this.#replica.ownCall();
  }

  /** Changes whenever the database may have gone back in time. Read it before whatever is cached under it. */
  get epoch(): string {
    return this.#replica.db.epoch.id;
  }

  /** The same on every replica, and unguessable without the installation's secret. */
  keyedHash(purpose: string, text: string): Buffer {
    return this.#replica.secret.of(`${this.#replica.service} ${purpose}\n${text}`);
  }

  /** Names the message in a room's settings, so that the gateway can offer them as JSON. */
  describeSettings(game: string, { $type }: { readonly $type: string }): void {
    this.#replica.encodedTypes.settingsTypes[game] = $type;
  }

  /** The same for the frames of this service's replays. */
  describeReplayFrames({ $type }: { readonly $type: string }): void {
    this.#replica.encodedTypes.replayFrameType = $type;
  }

  /** Adds a check to `orrery verify`. It returns the problems that it finds. */
  check(name: string, findProblems: () => Promise<string[]>): void {
    this.#replica.checks.set(name, findProblems);
  }

  /** Background work that every replica does, starting now. `wake` brings its next round forward. */
  every(everyMs: number, name: string, work: () => Promise<void>): Pick<Loop, "wake"> {
    const loop = new Loop({ name, log: this.log, everyMs }, work);
    this.#replica.loops.push(loop);
    return loop;
  }

  #add<Added extends { readonly definition: { readonly kind: string } }>(streams: Added): Added {
    this.#replica.streamKinds.set(streams.definition.kind, streams as unknown as AnyStreams);
    return streams;
  }
}
