import { applyDelta } from "@orrery/protocol/apply-delta";
import type { ReplayPage } from "@orrery/protocol/platform/v1/replay";

export const MOVES_PER_PAGE = 32;

/** The page that holds both a move's frame and the one before it. */
export function pageOfMove(move: number): number {
  return Math.floor(Math.max(0, move - 1) / MOVES_PER_PAGE);
}

/** A page's frames, encoded. A move that changed nothing repeats the very same array. */
export function framesOf({ firstFrame, deltas }: ReplayPage): Uint8Array[] {
  let frame = firstFrame;
  const frames = [frame];
  for (const delta of deltas) {
    if (delta.length > 0) frame = applyDelta(frame, delta);
    frames.push(frame);
  }
  return frames;
}

/** By seat, who holds it in a move's frame. */
export function holdersAt({ playerIds, handovers }: ReplayPage, move: number): string[] {
  return playerIds.map(
    (lastId, seat) => handovers.find((later) => later.seat === seat && later.move > move)?.formerId ?? lastId,
  );
}
