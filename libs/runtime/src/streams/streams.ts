import type { Commit, Committer, Store, Versioned } from "@orrery/event-store";
import { RefusalError, unavailable } from "@orrery/protocol";
import { type Context, type Decider, type Decision, fold, Random, type Tagged } from "@orrery/rules";
import type { Call } from "../calls/call.ts";
import { firstAnswerOr } from "../calls/first-answer.ts";
import { View } from "../live/view.ts";
import { eventsWhenDue, timersOf } from "./deadlines.ts";
import type { EventCodec } from "./event-codec.ts";
import type { States } from "./states.ts";
import { Turns } from "./turns.ts";

export interface StreamKind<State, Command, Event, Content> {
  /** The middle of its streams' names, as in `wallet.account.<id>`. */
  readonly kind: string;
  readonly rules: Decider<State, Command, Event, Content>;
  /** Finds `context.content`. There is no command when a deadline expires. */
  content?(state: State, command: Command | undefined): Content | Promise<Content>;
  /** The log never takes two events with the same key. The second command is refused with `already_done`. */
  uniqueKey?(event: Event, id: string): string | undefined;
}

export interface StreamTools {
  readonly service: string;
  readonly db: Store;
  readonly codec: EventCodec;
  readonly states: States;
  readonly committer: Committer;
  committed(commit: Commit, current: Versioned<unknown>): void;
}

type Decide<State, Event, Content> = (state: State, context: Context<Content>) => Decision<Event>;
type Respond<State, Event, Response> = (state: State, events: readonly Event[]) => Response;

interface Decided<State, Event> {
  readonly id: string;
  readonly stream: string;
  readonly before: Versioned<State>;
  readonly nowMs: number;
  readonly decision: Decision<Event>;
}

interface Plan<State, Response> {
  readonly commit: Commit;
  readonly after: Versioned<State>;
  readonly answer: Response | RefusalError;
}

const STREAM_ID = /^[\w.:-]{1,160}$/;
/** Each conflict means that another command got through, so only a flood uses these up. */
const MAX_ATTEMPTS = 100;

/** All the streams of one kind: loads one, decides, and appends at the version that it loaded. */
export class Streams<State, Command, Event extends Tagged, Content = undefined> {
  readonly definition: StreamKind<State, Command, Event, Content>;
  readonly #tools: StreamTools;
  readonly #turns = new Turns();

  constructor(definition: StreamKind<State, Command, Event, Content>, tools: StreamTools) {
    this.definition = definition;
    this.#tools = tools;
  }

  /** Resolves once the events are durable. `respond` gets the new state, and must put no typed text in its answer. */
  execute<Response>(
    call: Call<Response>,
    id: string,
    command: Command,
    respond: Respond<State, Event, NoInfer<Response>> = () => ({}) as Response,
  ): Promise<Response> {
    return this.#run(
      call,
      id,
      command,
      (state, context) => this.definition.rules.decide(state, command, context),
      respond,
    ).catch((error) => firstAnswerOr(error, this.#tools.db, call));
  }

  /** Holds every event that was committed before this call. */
  async read(id: string): Promise<State> {
    return (await this.#tools.states.fresh(this.#streamOf(id), this.definition.rules)).value;
  }

  /** How many events it has. That counts hidden moves, so it is not for a player to see. */
  async length(id: string): Promise<number> {
    return this.#tools.states.versionOf(this.#streamOf(id));
  }

  /** The answer of a live method. */
  view<Response>(id: string, render: (state: State) => Response | Promise<Response>): View<Response> {
    const { states } = this.#tools;
    const topic = this.#streamOf(id);
    const read = (): Promise<Versioned<State>> => states.fresh(topic, this.definition.rules);
    return View.of({ topic, version: () => states.versionOf(topic), read }, render);
  }

  /** Acts on a timer if its deadline is still pending, and in any case writes the stream's timers again. */
  async fire(call: Call, id: string, step: string): Promise<void> {
    const { clock } = this.definition.rules;
    const decide: Decide<State, Event, Content> = (state, context) => ({
      accepted: true,
      events: clock ? eventsWhenDue(clock, state, step, context) : [],
    });
    await this.#run(call, id, undefined, decide, () => {});
  }

  /** Every command takes this path, so one that finds its state cached waits for nothing but its commit. */
  async #run<Response>(
    call: Call<Response>,
    id: string,
    command: Command | undefined,
    decide: Decide<State, Event, Content>,
    respond: Respond<State, Event, Response>,
  ): Promise<Response> {
    const { states, committer } = this.#tools;
    const { definition } = this;
    const stream = this.#streamOf(id);
    const turn = this.#turns.take(stream);
    if (turn) await turn;
    try {
      for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
        const before =
          (attempt === 0 && states.cached<State>(stream)) || (await states.fresh(stream, definition.rules));
        let plan: Plan<State, Response>;
        try {
          const content = (definition.content && (await definition.content(before.value, command))) as Content;
          const nowMs = Date.now();
          const decision = decide(before.value, { nowMs, content, random: new Random(secureSeed) });
          plan = this.#plan(call, { id, stream, before, nowMs, decision }, respond);
        } catch (error) {
          // What is thrown never reaches the commit's version check, and may be due to a stale cache.
          if ((await states.versionOf(stream)) === before.version) throw error;
          continue;
        }
        const { commit, after, answer } = plan;
        const outcome = await committer.commit(commit);
        if (outcome.kind === "conflict") continue;
        if (outcome.kind === "repeated") return call.answerFrom(outcome.receipt);
        call.isSettled = true;
        if (outcome.kind === "duplicate") throw new RefusalError("already_done", "This has been done before.");
        if (answer instanceof RefusalError) throw answer;
        states.remember(stream, after, before.version);
        this.#tools.committed(commit, after);
        return answer;
      }
      throw unavailable("Too many commands are competing for this stream.");
    } finally {
      this.#turns.end(stream);
    }
  }

  #plan<Response>(
    call: Call<Response>,
    { id, stream, before, nowMs, decision }: Decided<State, Event>,
    respond: Respond<State, Event, Response>,
  ): Plan<State, Response> {
    const { rules } = this.definition;
    const { stored, events } = this.#encode(id, decision.accepted ? decision.events : []);
    const after = { version: before.version + events.length, value: fold(rules, before.value, events) };
    const answer = decision.accepted ? respond(after.value, events) : RefusalError.from(decision);
    // A refusal is committed too: that checks the cached state against the log, and leaves its receipt.
    const commit: Commit = {
      stream,
      expectedVersion: before.version,
      atMs: nowMs,
      events: stored,
      receipt: call.receiptFor(answer),
      timers: decision.accepted ? timersOf(rules.clock, after.value) : undefined,
      traceparent: call.traceparent,
    };
    return { commit, after, answer };
  }

  /** State evolves from the decoded bytes, so that it is exactly what a replay will give. */
  #encode(id: string, decided: readonly Event[]): { stored: Commit["events"]; events: Event[] } {
    const { codec } = this.#tools;
    const stored = decided.map((event) => ({
      type: event.type,
      data: codec.encode(event),
      isPublic: codec.isPublic(event.type),
      uniqueKey: this.definition.uniqueKey?.(event, id),
    }));
    return { stored, events: stored.map((event) => codec.decode<Event>(event)) };
  }

  #streamOf(id: string): string {
    const { kind } = this.definition;
    if (!STREAM_ID.test(id)) throw new RefusalError("invalid_id", `The id of the ${kind} is missing or malformed.`);
    return `${this.#tools.service}.${kind}.${id}`;
  }
}

function secureSeed(): string {
  return crypto.randomUUID() + crypto.randomUUID();
}
