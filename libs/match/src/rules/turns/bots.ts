import { BotFault, type Random, type Tagged, tolerate } from "@orrery/rules";
import { viewerAt } from "../lifecycle/sight.ts";
import type { AnyGame } from "./game.ts";
import { after, nextTurn, play, type Table } from "./progress.ts";
import { awaited, type Turn } from "./state.ts";

/** A bot that draws an illegal move may draw a legal one next. */
const BOT_ATTEMPTS = 20;

/** The bots' seats move, and if the turn's time is up, whoever is left. */
export function expire<State>(
  table: Table<State>,
  before: Turn<State>,
  { bots, isTimeUp }: { bots: readonly number[]; isTimeUp: boolean },
): Tagged[] {
  const { game, context } = table;
  const events: Tagged[] = [];
  let turn = before;
  const isOpen = (): boolean => turn.turn === before.turn && events.at(-1)?.type !== "MatchClosed";

  function playFor(seats: readonly number[]): void {
    for (const seat of seats) {
      if (!isOpen() || !turn.waiting.includes(seat)) continue;
      const moved = botMove(table, turn, seat);
      events.push(...moved);
      turn = after(table, turn, moved);
    }
  }

  playFor(bots);
  if (!isTimeUp || !isOpen()) return events;
  const late = awaited(game, turn);
  const timedOut = game.timeOut?.(turn.game, late, context);
  if (timedOut) return [...events, ...timedOut, ...nextTurn(table, after(table, turn, timedOut))];
  playFor(late);
  return events;
}

/** From that seat's view alone, and under the same rules as a player. */
function botMove<State>(table: Table<State>, turn: Turn<State>, seat: number): readonly Tagged[] {
  const random = table.context.random.fork(seat);
  for (let attempt = 1; ; attempt++) {
    let move: unknown;
    let cause: unknown;
    try {
      const view = table.game.view(turn.game, viewerAt(seat));
      move = choose(table.game, { view, content: table.context.content }, random, attempt);
      const decision = play(table, turn, { seat, move, byBot: true });
      if (decision.accepted) return decision.events;
      cause = decision.code;
    } catch (error) {
      cause = error;
    }
    const fault = new BotFault(seat, move, cause);
    if (attempt === BOT_ATTEMPTS) throw fault;
    tolerate(fault, table.context);
  }
}

export function choose<State>(
  game: AnyGame<State>,
  { view, content }: { view: unknown; content: unknown },
  random: Random,
  attempt = 1,
): unknown {
  if (game.bot && (attempt === 1 || !game.legalMoves)) return game.bot(view, random, content);
  const legal = game.legalMoves?.(view, content) ?? [];
  if (legal.length === 0) throw new Error("The seat is to move, and has no legal move");
  return attempt === 2 ? legal[0] : random.pick(legal);
}
