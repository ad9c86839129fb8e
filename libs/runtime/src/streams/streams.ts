import type { Commit, Committer, Store, Versioned } from "@orrery/event-store";
import { isRefusal, RefusalError, unavailable } from "@orrery/protocol";
import { FaultOutcome } from "@orrery/protocol/platform/v1/admin";
import { type Context, type Deadline, type Decider, type Decision, fold, Random, type Tagged } from "@orrery/rules";
import type { Call } from "../calls/call.ts";
import { firstAnswerOr } from "../calls/first-answer.ts";
import { View } from "../live/view.ts";
import { checkExpired, dueDeadline, eventsWhenDue, timersOf } from "./deadlines.ts";
import type { EventCodec } from "./event-codec.ts";
import type { Faults } from "./faults.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import type { States } from "./states.ts";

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
  readonly faults: Faults;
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

/** What the rules threw, as against a failure of the database. */
class RuleError extends Error {}

/** A bot that draws an illegal move may draw a legal one next. */
const EXPIRY_ATTEMPTS = 3;
const STREAM_ID = /^[\w.:-]{1,160}$/;
/** Each conflict means that another command got through, so only a flood uses these up. */
const MAX_ATTEMPTS = 100;

/** All the streams of one kind: loads one, decides, and appends at the version that it loaded. */
export class Streams<State, Command, Event extends Tagged, Content = undefined> {
  readonly definition: StreamKind<State, Command, Event, Content>;
  readonly #tools: StreamTools;
  /** So that within a replica one stream's commands never conflict. */
  readonly #locks = new KeyedMutex();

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
    const decide: Decide<State, Event, Content> = (state, context) =>
      this.definition.rules.decide(state, command, context);
    return this.#run(call, id, { command, step: "" }, decide, respond).catch((error) =>
      firstAnswerOr(error instanceof RuleError ? error.cause : error, this.#tools.db, call),
    );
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

  /** Acts on a timer if its deadline is still pending. A match whose rules keep failing there is ended. */
  async fire(call: Call, id: string, step: string): Promise<void> {
    const { rules } = this.definition;
    const record = (error: unknown, outcome: FaultOutcome): Promise<void> =>
      this.#tools.faults.record({ stream: this.#streamOf(id), step, error, outcome });

    const failures: unknown[] = [];
    while (failures.length < EXPIRY_ATTEMPTS) {
      const failure = await this.#expire(call, id, step, (state, due, context) =>
        eventsWhenDue(rules, state, due, context),
      );
      if (!failure) return failures.length > 0 ? record(failures[0], FaultOutcome.PLAYED_ON) : undefined;
      failures.push(failure.cause);
    }
    const isStuck = await this.#expire(
      call,
      id,
      step,
      (state, _, context) => rules.clock?.abort?.(state, step, context) ?? [],
    );
    await record(failures[0], isStuck ? FaultOutcome.STUCK : FaultOutcome.ABORTED);
  }

  /** Writes the stream's timers again even if nothing is due. Resolves with the rules' failure, if they fail. */
  async #expire(
    call: Call,
    id: string,
    step: string,
    eventsOf: (state: State, due: Deadline, context: Context<Content>) => readonly Event[],
  ): Promise<RuleError | undefined> {
    const { clock } = this.definition.rules;
    let due: Deadline | undefined;
    const decide: Decide<State, Event, Content> = (state, context) => {
      due = dueDeadline(clock, state, step, context.nowMs);
      return { accepted: true, events: due ? eventsOf(state, due, context) : [] };
    };
    try {
      await this.#run(call, id, { step }, decide, (after) => due && checkExpired(clock, after, due));
      return undefined;
    } catch (error) {
      if (error instanceof RuleError && !isRefusal(error.cause, "unavailable")) return error;
      throw error instanceof RuleError ? error.cause : error;
    }
  }

  /** Every command takes this path, so one that finds its state cached waits for nothing but its commit. */
  async #run<Response>(
    call: Call<Response>,
    id: string,
    { command, step }: { readonly command?: Command; readonly step: string },
    decide: Decide<State, Event, Content>,
    respond: Respond<State, Event, Response>,
  ): Promise<Response> {
    const { states, committer } = this.#tools;
    const { definition } = this;
    const stream = this.#streamOf(id);
    using _lock = await this.#locks.acquire(stream);
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const before = (attempt === 0 && states.cached<State>(stream)) || (await states.fresh(stream, definition.rules));
      const tolerated: Error[] = [];
      let plan: Plan<State, Response>;
      let isInRules = false;
      try {
        const content = (definition.content && (await definition.content(before.value, command))) as Content;
        isInRules = true;
        const nowMs = Date.now();
        const report = (fault: Error): void => void tolerated.push(fault);
        const decision = decide(before.value, { nowMs, content, random: new Random(secureSeed), report });
        plan = this.#plan(call, { id, stream, before, nowMs, decision }, respond);
      } catch (cause) {
        // What is thrown never reaches the commit's version check, and may be due to a stale cache.
        if ((await states.versionOf(stream)) !== before.version) continue;
        throw isInRules ? new RuleError("A rule threw", { cause }) : cause;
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
      const [error] = tolerated;
      if (error) void this.#tools.faults.record({ stream, step, error, outcome: FaultOutcome.PLAYED_ON });
      return answer;
    }
    throw unavailable("Too many commands are competing for this stream.");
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
