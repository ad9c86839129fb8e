import { RewardKind } from "@orrery/protocol/platform/v1/rewards";
import { accept, BotFault, type Context, type Decision, fold, peopleIn, type Tagged, tolerate } from "@orrery/rules";
import type { EventTable, Game } from "./game.ts";
import { evolveMatch, type Match, type MatchEvent } from "./state.ts";
import { viewerAt } from "./view.ts";

/** A game with the name of its service, which its rewards carry. */
export interface NamedGame<State, Move, View> extends Game<State, EventTable, Move, View> {
  readonly name: string;
}

/** Long enough to see the last move, and short enough that nobody waits for a bot. */
const BOT_PAUSE_MS = 1000;
/** A bot that draws an illegal move may draw a legal one next. */
const BOT_ATTEMPTS = 20;
/** Bots play for whoever is absent, so without it an abandoned match of some games would go on for ever. */
export const MAX_TURNS = 2000;

function after<State>(game: NamedGame<State, unknown, unknown>, match: Match<State>, events: readonly Tagged[]) {
  return fold({ evolve: (before, event) => evolveMatch(game, before, event) }, match, events);
}

/** The first events of a match that has just been opened. */
export function begin<State>(
  game: NamedGame<State, unknown, unknown>,
  match: Match<State>,
  context: Context,
): Tagged[] {
  const events = game.start(match.seats.length, context);
  return [...events, ...whatFollows(game, after(game, match, events), context)];
}

/** A move, with the end of the turn or of the match that it brings about. */
export function play<State, Move>(
  game: NamedGame<State, Move, unknown>,
  before: Match<State>,
  { seat, move, byBot }: { seat: number; move: Move; byBot: boolean },
  context: Context,
): Decision<Tagged> {
  const decision = game.decide(before.state, seat, move, context);
  if (!decision.accepted) return decision;
  const match = after(game, before, decision.events);
  const toMove = game.winners(match.state) ? [] : game.toMove(match.state);
  const waiting = before.waiting.filter((other) => other !== seat && toMove.includes(other));
  const moved: MatchEvent = { type: "SeatMoved", seat, byBot, waiting };
  return accept<Tagged>(...decision.events, moved, ...whatFollows(game, after(game, match, [moved]), context));
}

/** The bot moves for each of these seats in turn, from that seat's view alone, and under the same rules as a player. */
export function playAsBot<State, Move, View>(
  game: NamedGame<State, Move, View>,
  before: Match<State>,
  seats: readonly number[],
  context: Context,
): Tagged[] {
  const events: Tagged[] = [];
  let match = before;
  for (const seat of seats) {
    if (match.turn !== before.turn || !match.waiting.includes(seat)) continue;
    const moved = botMove(game, match, seat, context);
    events.push(...moved);
    match = after(game, match, moved);
  }
  return events;
}

function botMove<State, Move, View>(
  game: NamedGame<State, Move, View>,
  match: Match<State>,
  seat: number,
  context: Context,
): readonly Tagged[] {
  const random = context.random.fork(seat);
  for (let attempt = 1; ; attempt++) {
    let move: Move | undefined;
    let cause: unknown;
    try {
      move = game.bot(game.view(match.state, viewerAt(seat)), random);
      const decision = play(game, match, { seat, move, byBot: true }, context);
      if (decision.accepted) return decision.events;
      cause = decision.code;
    } catch (error) {
      cause = error;
    }
    const fault = new BotFault(seat, move, cause);
    if (attempt === BOT_ATTEMPTS) throw fault;
    tolerate(fault, context);
  }
}

/** Ends a match that cannot go on, without calling the game. */
export function abort({ matchId, roomId, seats }: Match<unknown>): MatchEvent[] {
  const report = { seats: peopleIn(seats).map((playerId) => ({ playerId, drew: true })), ranked: false };
  return [
    { type: "MatchClosed", winners: [], aborted: true },
    { type: "RoomMatchEnded", roomId, matchId, winnerIds: [], report },
  ];
}

function whatFollows<State>(
  game: NamedGame<State, unknown, unknown>,
  match: Match<State>,
  { nowMs }: Context,
): MatchEvent[] {
  const winners = game.winners(match.state);
  if (winners) return close(game, match, seatsIn(match, winners));
  if (match.waiting.length > 0) return [];
  if (match.turn >= MAX_TURNS) return close(game, match, []);
  const waiting = seatsIn(match, game.toMove(match.state));
  if (waiting.length === 0) throw new Error("The game has no winners yet, and nobody is to move");
  const [dueAtMs, botsAtMs] = [nowMs + match.turnSeconds * 1000, nowMs + BOT_PAUSE_MS];
  return [{ type: "TurnOpened", turn: match.turn + 1, waiting, dueAtMs, botsAtMs }];
}

function seatsIn({ seats }: Match<unknown>, named: readonly number[]): number[] {
  if (named.some((seat) => !seats[seat])) throw new Error(`The game named a seat beyond the match's ${seats.length}`);
  return [...new Set(named)];
}

function close(
  { name, coins }: { readonly name: string; readonly coins: number },
  { matchId, roomId, seats }: Match<unknown>,
  winners: number[],
): MatchEvent[] {
  const people = seats.filter(({ bot }, seat) => !bot && winners.includes(seat));
  const report = { seats: seats.flatMap(({ playerId, bot }) => (bot ? [] : { playerId, drew: winners.length === 0 })) };
  const reward = { cause: `${name}:win:${matchId}`, reason: `${name}.win`, kind: RewardKind.EARN, coins, capped: true };
  return [
    { type: "MatchClosed", winners, aborted: false },
    { type: "RoomMatchEnded", roomId, matchId, winnerIds: people.map(({ playerId }) => playerId), report },
    ...people
      .filter(({ hasPlayed }) => hasPlayed && coins > 0)
      .map(({ playerId }): MatchEvent => ({ type: "RewardEarned", playerId, ...reward })),
  ];
}
