// What a peer needs around the example's own rules, and no more: it has no clocks, bots, results or rewards.
import { viewerAt } from "@orrery/match/rules";
import type { Random } from "@orrery/rules";
import { content, game } from "../../quayside/rules.ts";
import { SEATS, type Shown } from "../../quayside/table.ts";

export interface Match {
  readonly state: object;
  readonly turn: number;
  /** Empty once it is over. */
  readonly waiting: readonly number[];
}

/** The events are what a durable peer must store. */
export interface Change {
  readonly match: Match;
  readonly events: readonly object[];
}

const contextOf = (random: Random) => ({ random, content, settings: game.settings.defaults });

function advance(before: Match, decided: readonly object[], waiting: readonly number[], random: Random): Change {
  const events = [...decided];
  let state = decided.reduce(game.evolve, before.state);
  if (waiting.length > 0) return { match: { state, turn: before.turn, waiting }, events };
  while (!game.result(state)) {
    const movers = game.toMove(state);
    if (movers.length > 0) return { match: { state, turn: before.turn + 1, waiting: movers }, events };
    const step = game.step(state, contextOf(random));
    events.push(...step);
    state = step.reduce(game.evolve, state);
  }
  return { match: { state, turn: before.turn, waiting }, events };
}

export function start(random: Random): Change {
  return advance({ state: game.initial, turn: 0, waiting: [] }, game.start(SEATS, contextOf(random)), [], random);
}

/** Undefined for a move that is refused. */
export function play(match: Match, seat: number, { turn, move }, random: Random): Change | undefined {
  if (turn !== match.turn || !match.waiting.includes(seat)) return undefined;
  const { accepted, events } = game.decide(match.state, seat, move, contextOf(random));
  const others = match.waiting.filter((other) => other !== seat);
  return accepted ? advance(match, events, others, random) : undefined;
}

export function shownTo({ state, turn, waiting }: Match, seat: number): Shown {
  return { turn, waiting, over: waiting.length === 0, view: game.view(state, viewerAt(seat)) };
}
