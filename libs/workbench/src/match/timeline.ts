import { type AnyTrial, playScript, type Script } from "@orrery/match/rules";
import { encodeFields } from "@orrery/protocol";
import type { Tagged } from "@orrery/rules";
import type { Step, Table } from "../snapshot.ts";
import type { Rules } from "./rules.ts";

/** A move as today's contract would deliver it, with the fields that it has gained since the move was made. */
export function asSent({ service }: Rules, move: unknown): unknown {
  const request = service?.methods.play?.requestType;
  return request ? (request.decode(encodeFields(request, { move } as never)) as { move: unknown }).move : move;
}

export function scriptOf(rules: Rules, { opening, ...table }: Table, steps: readonly Step[]): Script {
  const recorded = steps.flatMap((step) => (step.kind === "recorded" ? step.events : []));
  const played = steps.filter((step) => step.kind !== "recorded");
  return {
    ...table,
    ...(opening && { log: [...opening, ...recorded] }),
    steps: played.map((step) => (step.kind === "move" ? { ...step, move: asSent(rules, step.move) } : step)),
  };
}

/** A match under one set of rules, as far as they take its steps. Each moment is a `Trial`, as in a saved test. */
export class Timeline {
  /** Why they went no further. */
  readonly stop: { readonly reason: string; readonly error?: unknown } | undefined;
  readonly #rules: Rules;
  readonly #table: Table;
  /** They come first, and only the last has a moment ready. */
  readonly #recorded: readonly Extract<Step, { kind: "recorded" }>[];
  readonly #moments: AnyTrial[];

  /** It throws if the match cannot start. */
  constructor(rules: Rules, table: Table, steps: readonly Step[]) {
    const script = scriptOf(rules, table, steps);
    const { positions, stop } = playScript(rules.game, script, rules.content);
    this.#rules = rules;
    this.#table = table;
    this.#recorded = steps.filter((step) => step.kind === "recorded");
    this.#moments = [...positions];
    if (!stop) return;
    const next = script.steps[positions.length - 1];
    const refused = "refusal" in stop && next?.kind === "move" && this.now.refusal(next.seat, next.move);
    this.stop =
      "error" in stop
        ? { reason: "A rule throws.", error: stop.error }
        : { reason: `${refused ? refused.message : "The match is over."} (${stop.refusal})` };
  }

  get position(): number {
    return this.#recorded.length + this.#moments.length - 1;
  }

  get now(): AnyTrial {
    return this.at(this.position);
  }

  /** Those of the start, and then of each step. */
  get events(): (readonly Tagged[])[] {
    const played = this.#moments.map(({ events }, at) => events.slice(this.#moments[at - 1]?.events.length));
    const { opening } = this.#table;
    return opening ? [opening, ...this.#recorded.map(({ events }) => events), ...played.slice(1)] : played;
  }

  at(position: number): AnyTrial {
    const ready = this.#moments[position - this.#recorded.length];
    return ready ?? new Timeline(this.#rules, this.#table, this.#recorded.slice(0, position)).now;
  }

  add(moment: AnyTrial): void {
    this.#moments.push(moment);
  }
}
