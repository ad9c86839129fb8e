import { type Codec, encode } from "@orrery/protocol";
import { createDelta } from "@orrery/protocol/delta";
import { type ReplayCursor, type ReplayPage, Viewpoint } from "@orrery/protocol/platform/v1/replay";
import { MOVES_PER_PAGE } from "@orrery/sdk";
import type { Session } from "../match/session.ts";
import { seatsOf } from "./players.ts";

/** A page of the replay of the steps taken, as a game's `GetReplay` gives it. */
export function replayPage(session: Session, frame: Codec, cursor: Partial<ReplayCursor> = {}): Partial<ReplayPage> {
  const { viewpoint, seat = 0, page = 0 } = cursor;
  const from = viewpoint === Viewpoint.SEAT ? seat : viewpoint === Viewpoint.SPECTATOR ? "spectator" : "everything";
  const frames = [...Array(session.position + 1).keys()]
    .slice(page * MOVES_PER_PAGE, (page + 1) * MOVES_PER_PAGE + 1)
    .map((position) => encode(frame, session.timeline?.at(position).seen(from)));
  return {
    shareId: session.matchId,
    moves: session.position,
    playerIds: seatsOf(session).map(({ playerId }) => playerId),
    hasSpectator: true,
    firstFrame: frames[0],
    deltas: frames.slice(1).map((next, at) => createDelta(frames[at] as Uint8Array, next)),
  };
}
