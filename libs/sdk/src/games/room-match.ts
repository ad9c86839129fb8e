import { RefusalError } from "@orrery/protocol";
import type { OrreryClient } from "../client.ts";
import { live } from "../live.ts";
import { createStore, type Store } from "../store.ts";
import { secondsLeftIn } from "./clock.ts";
import type { MatchContract } from "./contract.ts";
import { type Fields, followMatch, type Match, type MatchState } from "./match.ts";
import type { RoomState } from "./room-state.ts";

const NO_MATCH = {
  matchId: undefined,
  match: undefined,
  view: undefined,
  players: [],
  canMove: false,
  pending: undefined,
  refusal: undefined,
} as const;

/** Whichever match the room is playing or has just played. To follow it is also to be present in the room. */
export function followRoomMatch<View, Move>(
  client: OrreryClient,
  service: MatchContract<View, Move>,
  room: Store<RoomState<unknown>>,
): Match<View, Move> {
  type State = MatchState<View, Fields<Move>>;
  let current: Match<View, Move> | undefined;

  function state(): State {
    const { isStale, isServiceDown, problem } = room.getSnapshot();
    const played = current?.getSnapshot();
    // Someone who came after the last match, or may not watch this one, waits for the next.
    if (!played || played.problem?.code === "match_not_found") return { ...NO_MATCH, isStale, isServiceDown, problem };
    // Play goes on while the lobby is down, but a match that is over may not be the room's latest.
    return {
      ...played,
      isStale: played.isStale || (isStale && !!played.match?.over),
      problem: played.problem ?? problem,
    };
  }

  const store = createStore(state(), (set) => {
    let stopMatch: (() => void) | undefined;
    const stopRoom = room.subscribe(({ matchId, me, room: view }) => {
      const followed = current?.getSnapshot();
      const holdsSeat = view?.match?.seats.some(({ playerId }) => playerId === me?.playerId);
      const wasGivenSeat = holdsSeat && followed?.problem?.code === "match_not_found";
      if (matchId !== followed?.matchId || wasGivenSeat) {
        stopMatch?.();
        stopMatch = undefined;
        current = matchId ? followMatch(client, service, matchId) : undefined;
      }
      stopMatch ??= current?.subscribe(() => set(state()));
      set(state());
    });
    return () => {
      stopRoom();
      stopMatch?.();
    };
  });

  /** The snapshot shows what becomes of a move, also to a script that has no subscription just then. */
  function shown(answer: Promise<void> | undefined): Promise<void> {
    if (!answer)
      return Promise.reject(new RefusalError("no_match", "No match has arrived yet. Subscribe to it first."));
    const stop = store.subscribe(() => {});
    answer.then(stop, stop);
    return answer;
  }

  return {
    ...live(store),
    play: (move, turn) => shown(current?.play(move, turn)),
    playOutOfTurn: (move, turn) => shown(current?.playOutOfTurn(move, turn)),
    secondsLeft: secondsLeftIn(store, client),
  };
}
