import type { AnyTrial, Channel, Seen } from "@orrery/match/rules";
import { encode } from "@orrery/protocol";
import type { Tagged } from "@orrery/rules";
import type { Rules } from "./rules.ts";
import type { Timeline } from "./timeline.ts";

/** More are no use as buttons. */
const MAX_LEGAL_MOVES = 200;

export interface Sight extends Seen<unknown> {
  readonly channels: readonly Channel[];
  readonly legalMoves: readonly unknown[];
}

/** All that can be seen of a match at one moment. */
export interface Shown {
  readonly seats: readonly Sight[];
  readonly spectator: Sight;
  readonly state: unknown;
  readonly stateBefore: unknown;
  readonly events: readonly (readonly Tagged[])[];
}

function sightOf({ game, content, service }: Rules, trial: AnyTrial, from: number | "spectator"): Sight {
  const { match, view } = trial.seen(from);
  const answer = service?.methods.getMatch?.responseType;
  try {
    if (answer) encode(answer, { match, view });
  } catch (error) {
    throw new Error(`The view does not fit the contract: a field is missing, or has another type (${error})`);
  }
  const canMove = match.canRevise || match.waiting.some((seat) => seat === from);
  const legalMoves = (canMove && game.legalMoves?.(view, content).slice(0, MAX_LEGAL_MOVES)) || [];
  return { match, view, legalMoves, channels: trial.chat(from) };
}

export function show(rules: Rules, timeline: Timeline): Shown {
  const { now, events, position } = timeline;
  const spectator = sightOf(rules, now, "spectator");
  const seats = spectator.match.seats.map((_, seat) => sightOf(rules, now, seat));
  return { seats, spectator, events, state: now.state, stateBefore: timeline.at(Math.max(0, position - 1)).state };
}
