import { accept, type Decision, fold, type Tagged } from "@orrery/rules";
import { closed, type Result, wonBy } from "../result.ts";
import type { AnyGame, GameContext } from "./game.ts";
import type { Values } from "./settings.ts";
import { evolveTurn, type Turn, type TurnEvent } from "./state.ts";

/** Long enough to see the last move, and short enough that nobody waits for a bot. */
export const BOT_PAUSE_MS = 1000;
/** Bots play for whoever is absent, so without it an abandoned match of some games would go on for ever. */
export const MAX_TURNS = 2000;
/** Steps with no mover are written in one commit. A game that takes more is going round in a circle. */
const MAX_STEPS = 100;

/** What stays the same throughout one decision. */
export interface Table<State, Move = unknown, View = unknown> {
  readonly game: AnyGame<State, Move, View>;
  readonly seats: number;
  readonly context: GameContext<Values, unknown>;
}

export function after<State>({ game }: Table<State>, turn: Turn<State>, events: readonly Tagged[]): Turn<State> {
  return fold({ evolve: (before, event) => evolveTurn(game, before, event) }, turn, events);
}

/** A move, with the end of the turn or of the match that it brings about. */
export function play<State, Move>(
  table: Table<State, Move>,
  before: Turn<State>,
  { seat, move, byBot }: { seat: number; move: Move; byBot: boolean },
): Decision<Tagged> {
  const { game, context } = table;
  const decision = game.decide(before.game, seat, move, context);
  if (!decision.accepted) return decision;
  const turn = after(table, before, decision.events);
  const outOfTurn = game.isOutOfTurn?.(move) ?? false;
  const stillListed = resultOf(table, turn) ? [] : stillListedAfter(game, before.game, turn.game);
  const waiting = before.waiting.filter((other) => (outOfTurn || other !== seat) && stillListed.includes(other));
  const moved: TurnEvent = { type: "SeatMoved", seat, byBot, outOfTurn, waiting };
  const next = waiting.length > 0 ? [] : nextTurn(table, after(table, turn, [moved]));
  return accept<Tagged>(...decision.events, moved, ...next);
}

/** Nobody, if the move has opened another window. */
function stillListedAfter<State>(game: AnyGame<State>, before: State, now: State): readonly number[] {
  const [was, is] = [game.window?.(before), game.window?.(now)];
  if (was?.name !== is?.name || was?.key !== is?.key) return [];
  const [listed, listedBefore] = [game.toMove(now), game.toMove(before)];
  return listed.every((seat) => listedBefore.includes(seat)) ? listed : [];
}

/** Any steps with no mover, and then a turn or the end. */
export function nextTurn<State>(table: Table<State>, before: Turn<State>): Tagged[] {
  const { game, context } = table;
  const events: Tagged[] = [];
  let turn = before;
  for (let steps = 0; steps <= MAX_STEPS; steps++) {
    const result = resultOf(table, turn) ?? (turn.turn >= MAX_TURNS ? wonBy([], table.seats) : undefined);
    if (result) {
      const seats = result.seats.map((own, seat) => ({ idle: !turn.played.includes(seat), ...own }));
      return [...events, closed({ ...result, seats })];
    }
    const waiting = seatsIn(table, game.toMove(turn.game));
    if (waiting.length > 0) return [...events, opened(table, turn, waiting)];
    const step = game.step?.(turn.game, context) ?? [];
    if (step.length === 0) throw new Error("The game has no result yet, and nobody is to move");
    events.push(...step);
    turn = after(table, turn, step);
  }
  throw new Error(`The game took ${MAX_STEPS} steps, and still nobody is to move`);
}

function opened<State>({ game, context }: Table<State>, turn: Turn<State>, waiting: number[]): TurnEvent {
  const { name: window = "", seconds = 0, revisable = false, botPauseMs } = game.window?.(turn.game) ?? {};
  const dueAtMs = context.nowMs + (seconds || (context.settings.turnSeconds as number)) * 1000;
  const botsAtMs = context.nowMs + (botPauseMs ?? game.botPauseMs ?? BOT_PAUSE_MS);
  return {
    type: "TurnOpened",
    turn: turn.turn + 1,
    waiting,
    dueAtMs,
    botsAtMs,
    window,
    seconds,
    revisable,
    botPauseMs,
  };
}

function resultOf<State>(table: Table<State>, turn: Turn<State>): Result | undefined {
  if (table.game.result) return table.game.result(turn.game);
  const winners = table.game.winners?.(turn.game);
  return winners && wonBy(seatsIn(table, winners), table.seats);
}

function seatsIn<State>({ seats }: Table<State>, named: readonly number[]): number[] {
  if (named.some((seat) => !Number.isInteger(seat) || seat < 0 || seat >= seats)) {
    throw new Error(`The game named a seat beyond the match's ${seats}`);
  }
  return [...new Set(named)];
}
