import { type Context, type Decider, type Decision, frozen, Random, type Tagged } from "@orrery/rules";
import { expect } from "vitest";

export interface ScenarioOptions<Content> {
  readonly nowMs?: number;
  readonly seed?: string;
  readonly content?: Content;
}

const START_MS = Date.UTC(2030, 0, 1);

/** Given, when, then, on pure rules. Each step carries on from the one before. */
export class Scenario<State, Command, Event extends Tagged, Content> {
  state: State;
  nowMs: number;
  readonly history: Event[] = [];
  /** What the last `when` or `whenDue` led to. */
  decision: Decision<Event> | undefined;
  readonly #rules: Decider<State, Command, Event, Content>;
  readonly #random: Random;
  readonly #content: Content;
  #steps = 0;

  constructor(rules: Decider<State, Command, Event, Content>, options: ScenarioOptions<Content>) {
    this.#rules = rules;
    this.#random = new Random(options.seed ?? "scenario");
    this.#content = options.content as Content;
    this.nowMs = options.nowMs ?? START_MS;
    this.state = frozen(rules.initial);
  }

  given(...events: Event[]): this {
    for (const event of events) this.state = frozen(this.#rules.evolve(this.state, frozen(event)));
    this.history.push(...events);
    return this;
  }

  /** Commands that set the scene, and so must be accepted. */
  after(...commands: Command[]): this {
    for (const command of commands) this.when(command).#events();
    return this;
  }

  later(elapsedMs: number): this {
    this.nowMs += elapsedMs;
    return this;
  }

  when(command: Command): this {
    return this.#record(this.#rules.decide(this.state, command, this.#context()));
  }

  /** Lets time run to the named deadline, or to the next one. */
  whenDue(step?: string): this {
    const clock = this.#rules.clock;
    const [deadline] = (clock?.deadlines(this.state) ?? [])
      .filter((pending) => step === undefined || pending.step === step)
      .toSorted((one, other) => one.dueAtMs - other.dueAtMs);
    if (!clock || !deadline) throw new Error(`No deadline ${step ?? "at all"} is pending`);
    this.nowMs = Math.max(this.nowMs, deadline.dueAtMs);
    return this.#record({ accepted: true, events: clock.expire(this.state, deadline.step, this.#context()) });
  }

  /** Exactly these events, in order. Fields that are left out are not compared. */
  thenEvents(...events: Partial<Event>[]): this {
    expect(this.#events()).toMatchObject(events);
    return this;
  }

  /** This event among others. */
  thenIncludes(event: Partial<Event>): this {
    expect(this.#events()).toContainEqual(expect.objectContaining<object>(event));
    return this;
  }

  thenRefused(code: string): this {
    expect(this.decision).toMatchObject({ accepted: false, code });
    return this;
  }

  #events(): readonly Event[] {
    if (!this.decision) throw new Error("The scenario has no `when`");
    if (!this.decision.accepted) throw new Error(`Refused with ${this.decision.code}: ${this.decision.message}`);
    return this.decision.events;
  }

  #record(decision: Decision<Event>): this {
    this.decision = decision;
    return decision.accepted ? this.given(...decision.events) : this;
  }

  #context(): Context<Content> {
    return { nowMs: this.nowMs, random: this.#random.fork(this.#steps++), content: this.#content };
  }
}

export function scenario<State, Command, Event extends Tagged, Content>(
  rules: Decider<State, Command, Event, Content>,
  options: ScenarioOptions<Content> = {},
): Scenario<State, Command, Event, Content> {
  return new Scenario(rules, options);
}
