import {
  type Commit,
  type Committer,
  readStream,
  type StoreDatabase,
  type Timer,
  type Versioned,
} from "@orrery/event-store";
import { type Codec, RefusalError, unavailable } from "@orrery/protocol";
import { FaultOutcome, type MatchSummary } from "@orrery/protocol/platform/v1/admin";
import { type Context, type Decider, type Decision, Random, type Tagged } from "@orrery/rules";
import type { Call } from "../calls/call.ts";
import { metered } from "../calls/costs.ts";
import { firstAnswerOr } from "../calls/first-answer.ts";
import { View } from "../live/view.ts";
import { appended } from "./appended.ts";
import { deadlineOf, timersOf } from "./deadlines.ts";
import { isRuntimeEvent, type Recorded } from "./event-codec.ts";
import { expire, RuleError, type Step } from "./expiry.ts";
import type { Faults } from "./faults.ts";
import { KeyedMutex } from "./keyed-mutex.ts";
import type { Rulebook } from "./rulebook.ts";
import { type Folded, initialOf, type States } from "./states.ts";

export interface StreamKind<State, Command, Event, Content> {
  /** The middle of its streams' names, as in `wallet.account.<id>`. */
  readonly kind: string;
  /** Finds `context.content`. There is no command when a deadline expires. */
  content?(state: State, command: Command | undefined): Content | Promise<Content>;
  /** The hash of the rules that a pinned stream is to begin with, where they were settled before its first command. */
  beginsWith?(command: Command): string | undefined;
  /** How the console lists it, if it is a match. */
  summarize?(state: State, id: string): MatchSummary | undefined;
  /** An event to add to a commit, for what other services must hear of the new state. `evolve` must ignore it. */
  announce?(before: State, after: State, rules: unknown): Event | undefined;
  /** The log never takes two events with the same key. The second command is refused with `already_done`. */
  uniqueKey?(event: Event, id: string): string | undefined;
}

export interface StreamTools {
  readonly service: string;
  readonly db: StoreDatabase;
  readonly states: States;
  readonly committer: Committer;
  readonly faults: Faults;
  now(): number;
  committed(commit: Commit, current: Versioned<unknown>): void;
}

/** A stream as it is now, with the rules that it follows. */
export interface Opened<State, Rules> {
  readonly state: State;
  readonly rules: Rules;
  readonly rulesHash: string;
  /** Changes whenever the database may have gone back in time. It belongs in the key of whatever is cached. */
  readonly epoch: string;
  /** Gives a view that earlier rules made the fields that its message has gained since. */
  complete<Message>(codec: Codec<Message>, view: Message): Message;
}

const STREAM_ID = /^[\w.:-]{1,160}$/;
/** Each conflict means that another command got through, so only a flood uses these up. */
const MAX_ATTEMPTS = 100;

class AlreadyDone extends RefusalError {}

/** All the streams of one kind: loads one, decides, and appends at the version that it loaded. */
export class Streams<
  State,
  Command,
  Event extends Tagged,
  Content = undefined,
  Rules extends Decider<State, Command, Event, Content> = Decider<State, Command, Event, Content>,
> {
  readonly definition: StreamKind<State, Command, Event, Content>;
  readonly rulebook: Rulebook<Rules>;
  readonly #tools: StreamTools;
  /** So that within a replica one stream's commands never conflict. */
  readonly #locks = new KeyedMutex();

  constructor(definition: StreamKind<State, Command, Event, Content>, rulebook: Rulebook<Rules>, tools: StreamTools) {
    this.definition = definition;
    this.rulebook = rulebook;
    this.#tools = tools;
  }

  /** Resolves once the events are durable. `respond` gets the new state, and must put no typed text in its answer. */
  execute<Response>(
    call: Call<Response>,
    id: string,
    command: Command,
    respond: (state: State, events: readonly Event[], rules: Rules) => NoInfer<Response> = () => ({}) as Response,
  ): Promise<Response> {
    const decide = (rules: Rules, state: State, context: Context<Content>): Decision<Event> =>
      metered(() => rules.decide(state, command, context));
    return this.#run(call, id, { name: "", decide, respond }, command).catch((error) => {
      // The log looks for a receipt before it looks at the keys.
      if (error instanceof AlreadyDone) throw error;
      return firstAnswerOr(error instanceof RuleError ? error.cause : error, this.#tools.db, call);
    });
  }

  /** Holds every event that was committed before this call. */
  async read(id: string): Promise<State> {
    return (await this.open(id)).state;
  }

  /** As this replica last knew it, if it does. It may be out of date, so it is good only for a guess. */
  peek(id: string): State | undefined {
    return this.#tools.states.cached<State, Rules>(this.#streamOf(id))?.state;
  }

  async open(id: string): Promise<Opened<State, Rules>> {
    return this.#opened(await this.#tools.states.fresh(this.#streamOf(id), this.rulebook));
  }

  /** How many events it has. That counts hidden moves, so it is not for a player to see. */
  async length(id: string): Promise<number> {
    return this.#tools.states.versionOf(this.#streamOf(id));
  }

  /** Its events so far, oldest first. */
  async *history(id: string): AsyncGenerator<Recorded<Event>> {
    const [stream, version] = [this.#streamOf(id), await this.length(id)];
    const { codec } = await this.rulebook.of(stream, version);
    for await (const page of readStream(this.#tools.db, stream, 0, version)) {
      for (const stored of page) if (!isRuntimeEvent(stored)) yield codec.recorded<Event>(stored);
    }
  }

  /** The answer of a live method. */
  view<Response>(
    id: string,
    render: (state: State, opened: Opened<State, Rules>) => Response | Promise<Response>,
  ): View<Response> {
    const { states } = this.#tools;
    const topic = this.#streamOf(id);
    const { isPinned, latest } = this.rulebook;
    const read = async (): Promise<Versioned<unknown>> => this.#watched(await states.fresh(topic, this.rulebook));
    return View.of({ topic, version: () => states.versionOf(topic), read, isAnnounced: true }, (value) => {
      const held = (isPinned ? value : { state: value, ruleset: latest }) as Folded<State, Rules>;
      return render(held.state, this.#opened(held));
    });
  }

  /** Acts on a timer if its deadline is still pending, and in any case writes the stream's timers again. */
  async fire(call: Call, id: string, timer: Timer): Promise<void> {
    const fault = await expire<State, Event, Content, Rules>(timer, (attempt) => this.#run(call, id, attempt));
    if (fault) await this.#tools.faults.record({ stream: this.#streamOf(id), step: timer.step, ...fault });
  }

  /** Moves a deadline that players count down to, if it is still as its timer has it. */
  move(call: Call, id: string, timer: Timer, toMs: number): Promise<void> {
    const decide = ({ clock }: Rules, state: State): Decision<Event> => ({
      accepted: true,
      events: clock?.extend && deadlineOf(clock, state, timer)?.graceMs ? [clock.extend(timer.step, toMs)] : [],
    });
    return this.#run(call, id, { name: timer.step, decide, respond() {} });
  }

  /** Every command takes this path, so one that finds its state cached waits for nothing but its commit. */
  async #run<Response>(
    call: Call<Response>,
    id: string,
    step: Step<State, Event, Content, Rules, Response>,
    command?: Command,
  ): Promise<Response> {
    const { states, committer, faults } = this.#tools;
    const stream = this.#streamOf(id);
    using _lock = await this.#locks.acquire(stream);
    using _pin = this.#tools.db.epoch.pin();
    for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
      const cached = attempt === 0 && states.cached<State, Rules>(stream);
      let before = cached || (await states.fresh<State, Rules>(stream, this.rulebook));
      const hash = before.version === 0 && command ? this.definition.beginsWith?.(command) : undefined;
      if (hash !== undefined) before = initialOf(await this.rulebook.byHash(hash));
      const plan = await this.#plan(call, id, before, step, command).catch(async (error) => {
        // What is thrown never reaches the commit's version check, and may be due to a stale cache.
        if ((await states.versionOf(stream)) === before.version) throw error;
      });
      if (!plan) continue;
      const { commit, after, answer, tolerated } = plan;
      const timers = JSON.stringify(commit.timers);
      const keepsTimers = command !== undefined && timers === before.timers;
      const outcome = await committer.commit(keepsTimers ? { ...commit, timers: undefined } : commit);
      if (outcome.kind === "conflict") continue;
      if (outcome.kind === "repeated") return call.answerFrom(outcome.receipt);
      call.isSettled = true;
      if (outcome.kind === "duplicate") throw new AlreadyDone("already_done", "This has been done before.");
      if (answer instanceof RefusalError) throw answer;
      after.timers = timers;
      states.remember(stream, after, before.version);
      this.#tools.committed(commit, this.#watched(after));
      if (tolerated) void faults.record({ stream, step: step.name, error: tolerated, outcome: FaultOutcome.PLAYED_ON });
      return answer;
    }
    throw unavailable("Too many commands are competing for this stream.");
  }

  async #plan<Response>(
    call: Call<Response>,
    id: string,
    before: Folded<State, Rules>,
    { decide, respond, notBeforeMs }: Step<State, Event, Content, Rules, Response>,
    command: Command | undefined,
  ): Promise<{
    commit: Commit;
    after: Folded<State, Rules>;
    answer: Response | RefusalError;
    tolerated?: Error | undefined;
  }> {
    const { rules } = before.ruleset;
    const content = (await this.definition.content?.(before.state, command)) as Content;
    const faults: Error[] = [];
    const report = (fault: Error): void => void faults.push(fault);
    try {
      const nowMs = Math.max(this.#tools.now(), notBeforeMs?.(rules, before.state) ?? 0);
      const decision = decide(rules, before.state, { nowMs, content, random: new Random(secureSeed), report });
      const { stored, events, after } = appended(before, decision.accepted ? decision.events : [], {
        isPinned: this.rulebook.isPinned,
        announce: this.definition.announce,
        uniqueKey: (event) => this.definition.uniqueKey?.(event, id),
      });
      const answer = decision.accepted ? respond(after.state, events, rules) : RefusalError.from(decision);
      // A refusal is committed too: that checks the cached state against the log, and leaves its receipt.
      const commit: Commit = {
        stream: this.#streamOf(id),
        expectedVersion: before.version,
        atMs: nowMs,
        events: stored,
        receipt: call.receiptFor(answer),
        timers: decision.accepted ? timersOf(rules.clock, after.state) : undefined,
        traceparent: call.traceparent,
      };
      return { commit, after, answer, tolerated: faults[0] };
    } catch (cause) {
      throw new RuleError("A rule threw", { cause });
    }
  }

  #opened({ state, ruleset }: Folded<State, Rules>): Opened<State, Rules> {
    const isLatest = ruleset === this.rulebook.latest;
    return {
      state,
      rules: ruleset.rules,
      rulesHash: ruleset.hash,
      epoch: this.#tools.db.epoch.id,
      complete: (codec, view) => (isLatest ? view : codec.fromPartial(view as never)),
    };
  }

  /** The source of a view holds the state, along with its rules where those may not be today's. */
  #watched(folded: Folded<State, Rules>): Versioned<unknown> {
    return { version: folded.version, value: this.rulebook.isPinned ? folded : folded.state };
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
