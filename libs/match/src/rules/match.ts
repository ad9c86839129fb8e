import type { MatchSettings } from "@orrery/protocol/platform/v1/match";
import type { RoomSeat, RoomStarted } from "@orrery/protocol/platform/v1/rooms";
import {
  accept,
  type Context,
  type Deadline,
  type Decider,
  type Decision,
  refuse,
  SHARED_SEAT,
  seatsProblem,
  type Tagged,
} from "@orrery/rules";
import { abort, begin, type NamedGame, play, playAsBot } from "./progress.ts";
import { evolveMatch, MATCH_EVENTS, type Match, type MatchEvent, seatOf } from "./state.ts";

type OpenMatch = { type: "OpenMatch"; settings: MatchSettings } & Pick<RoomStarted, "matchId" | "roomId" | "seats">;
type ReissueSeat = { type: "ReissueSeat"; seat: number; to: RoomSeat };
type Play<Move> = { type: "Play"; playerId: string; turn: number; move: Move | undefined };
export type MatchCommand<Move> = OpenMatch | ReissueSeat | Play<Move>;
export type MatchRules<State, Move> = Decider<Match<State> | null, MatchCommand<Move>, Tagged>;

/** From longer than a bot's pause, to a day for games that are played by correspondence. */
export const TURN_SECONDS = { min: 2, max: 86_400 } as const;

export const NOT_FOUND = refuse("match_not_found", "You have no seat in such a match.");
const OVER = refuse("match_over", "The match is over.");

/** The rules of a match's stream: the game's own, with seats, turns, bots and rewards around them. */
export function matchRules<State, Move, View>(game: NamedGame<State, Move, View>): MatchRules<State, Move> {
  const taken = Object.keys(game.events).find((type) => type in MATCH_EVENTS);
  if (taken) throw new Error(`Every match has an event called ${taken}. Give the game's another name.`);
  return {
    initial: null,
    decide(match, command, context) {
      if (command.type === "OpenMatch") {
        return match ? refuse("already_started", "This match has already started.") : open(game, command, context);
      }
      if (!match) return NOT_FOUND;
      return command.type === "Play" ? move(game, match, command, context) : reissue(match, command);
    },
    evolve: (match, event) => evolveMatch(game, match, event),
    clock: {
      deadlines,
      expire(match, step, context) {
        if (!match) return [];
        return playAsBot(game, match, step === `turn:${match.turn}` ? match.waiting : waitingBots(match), context);
      },
      extend: (_step, dueAtMs): MatchEvent => ({ type: "TurnProlonged", dueAtMs }),
      abort: (match) => (match ? abort(match) : []),
    },
    understands: (match) => !match || match.rulesVersion <= game.version,
  };
}

function waitingBots({ waiting, seats }: Match<unknown>): number[] {
  return waiting.filter((seat) => seats[seat]?.bot);
}

function deadlines(match: Match<unknown> | null): Deadline[] {
  if (!match || match.winners) return [];
  const { turn, dueAtMs, botsAtMs, turnSeconds } = match;
  const bots = waitingBots(match).length > 0 ? [{ step: `bots:${turn}`, dueAtMs: botsAtMs }] : [];
  return [...bots, { step: `turn:${turn}`, dueAtMs, graceMs: turnSeconds * 1000 }];
}

function open<State>(
  game: NamedGame<State, unknown, unknown>,
  { matchId, roomId, seats, settings }: OpenMatch,
  context: Context,
): Decision<Tagged> {
  const problem = seatsProblem(seats, game.seats);
  if (problem) return problem;
  const turnSeconds = settings.turnSeconds || game.turnSeconds;
  if (turnSeconds < TURN_SECONDS.min || turnSeconds > TURN_SECONDS.max) {
    return refuse("invalid_settings", `A turn lasts from ${TURN_SECONDS.min} to ${TURN_SECONDS.max} seconds.`);
  }
  const opened: MatchEvent = { type: "MatchOpened", matchId, roomId, seats, turnSeconds, rulesVersion: game.version };
  return accept<Tagged>(opened, ...begin(game, evolveMatch(game, null, opened), context));
}

function move<State, Move>(
  game: NamedGame<State, Move, unknown>,
  match: Match<State>,
  { playerId, turn, move }: Play<Move>,
  context: Context,
): Decision<Tagged> {
  const seat = seatOf(match, playerId);
  if (seat === undefined) return NOT_FOUND;
  if (match.winners) return OVER;
  if (turn !== match.turn)
    return refuse("wrong_turn", `That move is for turn ${turn}, and this is turn ${match.turn}.`);
  if (!match.waiting.includes(seat)) return refuse("not_your_turn", "It is not for you to move.");
  if (move === undefined) return refuse("invalid_move", "The request holds no move.");
  return play(game, match, { seat, move, byBot: false }, context);
}

function reissue(match: Match<unknown>, { seat, to: { playerId, bot } }: ReissueSeat): Decision<MatchEvent> {
  if (!match.seats[seat]) return refuse("invalid_seats", "The match has no such seat.");
  if (match.winners) return OVER;
  const held = seatOf(match, playerId);
  if (held === undefined) return accept({ type: "SeatTakenOver", seat, playerId, bot });
  return held === seat ? accept() : SHARED_SEAT;
}
