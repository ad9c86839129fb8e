import { type AnyTrial, playStep, type Script } from "@orrery/match/rules";
import { isRefusal, RefusalError } from "@orrery/protocol";
import { Chat } from "../gateway/chat.ts";
import type { Step, Table } from "../snapshot.ts";
import type { Rules } from "./rules.ts";
import { type Shown, show } from "./shown.ts";
import { withinTimeLimit } from "./time-limit.ts";
import { asSent, Timeline } from "./timeline.ts";

/** The present match: a table and a list of steps, which outlive the rules that they were played under. */
export class Session {
  readonly name: string;
  readonly bots = new Set<number>();
  readonly changed: () => void;
  rules: Rules | undefined;
  table: Table = { seats: 0, seed: 1, settings: {} };
  steps: readonly Step[] = [];
  chat = new Chat();
  /** Undefined when the rules cannot start the match. */
  timeline: Timeline | undefined;
  /** Undefined, too, when they cannot show it. */
  shown: Shown | undefined;
  /** What a rule threw. */
  fault: unknown;
  /** Beyond `position` when the rules stopped short of it, so that mended ones get there again. */
  #wanted = 0;
  #jumps = 0;

  constructor(name: string, changed: () => void) {
    this.name = name;
    this.changed = changed;
  }

  get position(): number {
    return this.timeline?.position ?? 0;
  }

  /** It changes when the match jumps, since a screen expects its turns to follow each other. */
  get matchId(): string {
    return `bench-${this.#jumps}`;
  }

  useRules(rules: Rules): void {
    const { min, max } = rules.game.seats;
    const seats = this.table.seats ? Math.min(max, Math.max(min, this.table.seats)) : rules.usualSeats;
    const where = (): string => `${this.position} ${this.shown?.spectator.match.turn}`;
    const before = where();
    this.rules = rules;
    if (!this.table.opening) this.table = { ...this.table, seats };
    this.#replay();
    if (where() !== before) this.#jumps++;
    this.changed();
  }

  restart(table: Partial<Table>, steps: readonly Step[] = []): void {
    this.table = { ...this.table, opening: undefined, ...table };
    this.steps = steps;
    this.chat = new Chat();
    this.goTo(steps.length);
  }

  goTo(position: number): void {
    this.#wanted = Math.min(position, this.steps.length);
    this.#jumps++;
    this.#replay();
    this.changed();
  }

  /** Forgets the steps that lie ahead. */
  playOn(): void {
    this.steps = this.steps.slice(0, this.position);
    this.goTo(this.position);
  }

  /** Name an earlier `turn` for a move that arrives late. */
  play(seat: number, typed: unknown, turn?: number): void {
    this.#advance((now, rules) => {
      const move = asSent(rules, typed);
      const refusal = now.refusal(seat, move, turn);
      if (refusal) throw RefusalError.from(refusal);
      return { kind: "move", seat, move };
    });
  }

  /** Its choice is kept as a move, so an edit of the bot leaves the match as it is. */
  moveAsBot(seat: number): void {
    this.#advance((now) => {
      if (!now.match.waiting.includes(seat)) throw new RefusalError("not_your_turn", `Seat ${seat} is not to move.`);
      const move = now.botMove(seat);
      const refusal = now.refusal(seat, move);
      if (refusal)
        throw new Error(`Seat ${seat}'s bot chose ${JSON.stringify(move)}, and was refused: ${refusal.message}`);
      return { kind: "move", seat, move };
    });
  }

  timeOut(): void {
    this.#advance(() => ({ kind: "timeOut" }));
  }

  /** Takes a step in place of any that lay ahead. It throws a refusal, and then the match is as it was. */
  #advance(choose: (now: AnyTrial, rules: Rules) => Script["steps"][number]): void {
    const { timeline, rules, position } = this;
    if (!timeline || !rules) throw new RefusalError("match_not_found", "The rules cannot start this match.");
    if (timeline.now.winners) throw new RefusalError("match_over", "The match is over.");
    try {
      withinTimeLimit(() => {
        const [step, next] = [choose(timeline.now, rules), timeline.now.copy()];
        playStep(next, step);
        timeline.add(next);
        this.steps = [...this.steps.slice(0, position), step];
      });
    } catch (error) {
      if (isRefusal(error)) throw error;
      this.fault = error;
      this.changed();
      throw new RefusalError("internal", (error as Error).message);
    }
    this.#wanted = this.steps.length;
    this.fault = undefined;
    this.#show();
    this.changed();
  }

  #replay(): void {
    const { rules, table, steps } = this;
    this.fault = undefined;
    this.timeline = rules && this.#attempt(() => new Timeline(rules, table, steps.slice(0, this.#wanted)));
    this.fault ??= this.timeline?.stop?.error;
    this.#show();
  }

  #show(): void {
    const { rules, timeline } = this;
    this.shown = rules && timeline && this.#attempt(() => show(rules, timeline));
  }

  #attempt<Result>(work: () => Result): Result | undefined {
    try {
      return withinTimeLimit(work);
    } catch (error) {
      this.fault ??= error;
      return undefined;
    }
  }
}
