import { encodeFields } from "@orrery/protocol";
import type { RoomSeat, RoomStarted } from "@orrery/protocol/platform/v1/rooms";
import { accept, type Context, type Decision, refuse, SHARED_SEAT, seatsProblem, type Tagged } from "@orrery/rules";
import type { Action, Match, MatchRules } from "./definition.ts";
import { evolveMatch, type LifecycleEvent, seatOf } from "./state.ts";

export interface OpenMatch<Settings> extends Pick<RoomStarted, "matchId" | "roomId" | "seats"> {
  readonly type: "OpenMatch";
  readonly hostId?: string;
  readonly contentHash?: string;
  readonly settings: Partial<Settings> | undefined;
}

export interface ReissueSeat {
  readonly type: "ReissueSeat";
  readonly seat: number;
  readonly to: RoomSeat;
}

/** Each stays in the state. Four for every seat of a table of 24. */
export const MAX_SEAT_CHANGES = 96;

export function open<State, Settings, Content>(
  game: MatchRules<State, Action, Settings, Content, unknown>,
  { matchId, roomId, seats, hostId = "", contentHash = "", settings: chosen }: OpenMatch<Settings>,
  context: Context<Content>,
): Decision<Tagged> {
  const { message } = game.settings;
  const settings = message.fromPartial((chosen ?? {}) as never);
  const problem = seatsProblem(seats, game.seats) ?? game.tableProblem?.(seats.length, settings, context.content);
  if (problem) return problem;
  const opened: LifecycleEvent = {
    type: "MatchOpened",
    ...{ matchId, roomId, hostId, seats, contentHash },
    rulesVersion: game.version,
    settings: encodeFields(message, settings as never),
    turnSeconds: 0,
  };
  const started = game.start(evolveMatch(game, null, opened), context);
  return started.accepted ? accept<Tagged>(opened, ...started.events) : started;
}

/** The room shows a refusal to everyone, so none depends on a secret. */
export function reissue<State, Settings, Content>(
  game: MatchRules<State, Action, Settings, Content, unknown>,
  match: Match<State, Settings>,
  { seat, to }: ReissueSeat,
  context: Context<Content>,
): Decision<Tagged> {
  if (!match.seats[seat]) return refuse("invalid_seats", "The match has no such seat.");
  const held = seatOf(match, to.playerId);
  if (held === seat || (to.bot && game.isOut?.(match.state, seat))) return accept();
  if (held !== undefined || to.playerId === "") return SHARED_SEAT;
  if (to.bot && match.seats[seat].bot) return refuse("already_a_bot", "A bot already plays this seat.");
  // Whoever has gone must lose their view, so these two stop no bot.
  if (!to.bot) {
    // Otherwise a host could read every secret by trying each seat in turn.
    if (match.formerHolders.some((had) => had.playerId === to.playerId && had.seat !== seat)) {
      return refuse("already_seated", "That player has already had a seat in this match.");
    }
    if (match.formerHolders.length >= MAX_SEAT_CHANGES) {
      return refuse("too_many_seat_changes", `Seats can change hands ${MAX_SEAT_CHANGES} times in a match.`);
    }
  }
  const taken: LifecycleEvent = { type: "SeatTakenOver", seat, playerId: to.playerId, bot: to.bot };
  return accept<Tagged>(taken, ...(game.handOver?.(evolveMatch(game, match, taken), seat, to, context) ?? []));
}
