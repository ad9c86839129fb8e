import type { Codec } from "@orrery/protocol";
import { MatchSettings, type MatchView } from "@orrery/protocol/platform/v1/match";
import { type ReplayHandlers, Replays, replayEvents } from "@orrery/replays";
import { publicRoomEvents, roomEvents, serveRooms } from "@orrery/rooms";
import { peopleIn } from "@orrery/rules";
import { type Call, RefusalError, type Service, type Streams, type View } from "@orrery/runtime";
import type { EventTable, Game } from "./rules/game.ts";
import { type MatchCommand, matchRules, NOT_FOUND } from "./rules/match.ts";
import { replayed } from "./rules/replayed.ts";
import { MATCH_EVENTS, type Match, type MatchEvent, seatOf } from "./rules/state.ts";
import { type Seen, seenBy, viewerAt } from "./rules/view.ts";

/** Add them to the service's `events`, beside the game's. */
export const matchEvents = { ...MATCH_EVENTS, ...roomEvents, ...replayEvents };
/** None of the game's own is among them, so its secrets stay off the bus. */
export const publicMatchEvents = ["RewardEarned", ...publicRoomEvents] as const;

type NoAnswer = Record<never, never>;

/** The handlers of the methods that every such game's contract has. */
export interface MatchHandlers<Move, GameView> extends ReplayHandlers {
  getMatch(request: { matchId: string }, call: Pick<Call, "playerId">): View<Seen<GameView>>;
  play(request: { matchId: string; turn: number; move: Move | undefined }, call: Call<NoAnswer>): Promise<NoAnswer>;
}

interface Served<State, Events extends EventTable, Move, GameView> {
  /** The service's. */
  readonly name: string;
  readonly game: Game<State, Events, Move, GameView>;
  /** The contract's `GetMatchResponse`. */
  readonly answer: Codec<{ match: MatchView | undefined; view: NoInfer<GameView> | undefined }>;
}

/** Runs a game's matches in the lobby's rooms. */
export async function serveMatches<State, Events extends EventTable, Move, GameView>(
  service: Service,
  { name, game, answer }: Served<State, Events, Move, GameView>,
): Promise<MatchHandlers<Move, GameView>> {
  const matches = service.streams({ kind: "match", rules: matchRules<State, Move, GameView>({ ...game, name }) });
  const replays = new Replays(service, matches, { frame: answer, ...replayed(game) });

  function seenByPlayer(match: Match<State> | null, playerId: string): Seen<GameView> | undefined {
    const seat = match ? seatOf(match, playerId) : undefined;
    return match && (seat !== undefined || game.allowsSpectators) ? seenBy(game, match, viewerAt(seat)) : undefined;
  }

  service.personalData.addStreams("matches", matches as Streams<Match<State> | null, MatchCommand<Move>, MatchEvent>, {
    joinedBy: {
      MatchOpened: ({ seats }) => peopleIn(seats),
      SeatTakenOver: (seat) => peopleIn([seat]),
    },
    export(match, playerId) {
      const seen = seenByPlayer(match, playerId);
      return seen && { seat: seen.match.seat, winners: match?.winners, view: seen.view };
    },
  });

  await serveRooms(service, {
    game: name,
    minSeats: game.seats.min,
    maxSeats: game.seats.max,
    seatsAgainstBots: game.seats.againstBots,
    allowsSpectators: game.allowsSpectators ?? false,
    closesChat: game.closesChat ?? false,
    settings: MatchSettings,
    publicSettings: "all",
    defaultSettings: { turnSeconds: game.turnSeconds },
    start: (room, call) => matches.execute(call, room.matchId, { type: "OpenMatch", ...room }),
    reissueSeat: ({ matchId, seat, to }, call) => matches.execute(call, matchId, { type: "ReissueSeat", seat, to }),
  });

  return {
    getMatch: ({ matchId }, { playerId }) =>
      matches.view(matchId, (match) => {
        const seen = seenByPlayer(match, playerId);
        if (!seen) throw RefusalError.from(NOT_FOUND);
        return seen;
      }),
    play: ({ matchId, turn, move }, call) =>
      matches.execute(call, matchId, { type: "Play", playerId: call.playerId, turn, move }),
    ...replays.handlers,
  };
}
