import { accept, type Context, type Tagged } from "@orrery/rules";
import type { EventTable, MatchRules } from "../lifecycle/definition.ts";
import { NOT_FOUND } from "../lifecycle/lifecycle.ts";
import { SLOW_TURN_SECONDS } from "../lifecycle/slow-turns.ts";
import { checkNames, seatOf } from "../lifecycle/state.ts";
import { expire } from "./bots.ts";
import type { AnyGame, Game } from "./game.ts";
import { type Play, playerMove } from "./moves.ts";
import { after, nextTurn, type Table } from "./progress.ts";
import { rangeProblem, settingsOf, shownOf, type Values, withDefaults } from "./settings.ts";
import { awaited, evolveTurn, firstTurn, TURN_EVENTS, type Turn, type TurnEvent } from "./state.ts";
import { type Seen, secondsOf, seenBy, type TurnMatch, winnersOf } from "./view.ts";

export type TurnRules<State, Move, View, Content> = MatchRules<Turn<State>, Play<Move>, Values, Content, Seen<View>>;

/** A game of turns, as rules for the lifecycle. */
export function turns<State, Events extends EventTable, Move, View, Settings, Content>(
  typed: Game<State, Events, Move, View, Settings, Content>,
): TurnRules<State, Move, View, Content> {
  const game = typed as unknown as AnyGame<State, Move, View>;
  checkNames(game.events, TURN_EVENTS);
  if (!game.winners && !game.result) throw new Error("A game needs `winners` or `result`.");
  if (!game.bot && !game.legalMoves) throw new Error("A game needs `bot` or `legalMoves`.");
  const { version, seats, coins, allowsSpectators, closesChat, chat } = game;
  const settings = settingsOf(game);

  const tableOf = (match: TurnMatch<State>, context: Context<Content>): Table<State, Move, View> => ({
    game,
    seats: match.seats.length,
    context: { ...context, settings: withDefaults(settings, match.settings) },
  });
  const waitingBots = (match: TurnMatch<State>): number[] =>
    awaited(game, match.state).filter((seat) => match.seats[seat]?.bot);

  return {
    ...{ version, seats, coins, allowsSpectators, closesChat },
    events: { ...game.events, ...TURN_EVENTS },
    // The room's form has the defaults of a game's own settings, so a room stores only what its host chose.
    settings: { message: settings.message, defaults: game.settings ? {} : settings.defaults, shown: shownOf(settings) },
    initial: firstTurn(game.initial),
    achievements: Object.fromEntries(
      Object.entries(game.achievements ?? {}).map(([name, { coins, isEarned }]) => [
        name,
        { coins, isEarned: (turn, seat, result) => isEarned(turn.game, seat, result) },
      ]),
    ),
    isOut: (turn, seat) => game.isOut?.(turn.game, seat) ?? false,
    tableProblem: (count, chosen, content) =>
      rangeProblem(settings, chosen) ?? game.tableProblem?.(count, withDefaults(settings, chosen), content),
    start(match, context) {
      const table = tableOf(match, context);
      const events = game.start(table.seats, { ...table.context, match });
      return accept<Tagged>(...events, ...nextTurn(table, after(table, match.state, events)));
    },
    decide(match, command, context) {
      const seat = seatOf(match, command.playerId);
      return seat === undefined ? NOT_FOUND : playerMove(tableOf(match, context), match.state, seat, command);
    },
    evolve: (turn, event) => evolveTurn(game, turn, event),
    clock: {
      deadlines(match) {
        const { turn, dueAtMs, botsAtMs } = match.state;
        const bots = waitingBots(match).length > 0 ? [{ step: `bots:${turn}`, dueAtMs: botsAtMs }] : [];
        return [...bots, { step: `turn:${turn}`, dueAtMs, graceMs: secondsOf(game, match) * 1000 }];
      },
      expire: (match, step, context) =>
        expire(tableOf(match, context), match.state, { bots: waitingBots(match), isTimeUp: step.startsWith("turn:") }),
      extend: (_step, dueAtMs): TurnEvent => ({ type: "TurnProlonged", dueAtMs }),
    },
    slowTurn: (match) =>
      secondsOf(game, match) < SLOW_TURN_SECONDS
        ? undefined
        : { turn: match.state.turn, seats: awaited(game, match.state), dueAtMs: match.state.dueAtMs },
    view: (match, viewer) => seenBy(game, match, viewer),
    ...(chat && { chat: (match, viewer) => chat(match.state.game, viewer) }),
    exported: (match, seen) => seen && { seat: seen.match.seat, winners: winnersOf(match), view: seen.view },
    replay: {
      frame(match, viewer) {
        const seen = seenBy(game, match, viewer);
        return { ...seen, match: { ...seen.match, dueAtMs: 0, openedAtMs: 0, canRevise: false } };
      },
    },
  };
}
