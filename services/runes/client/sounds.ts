import type { ArenaView, GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { type Cue, type Sound, useSound } from "#kit";
import { useIsPlaying } from "./arena/use-playback.ts";

const MERGE: Sound = { wave: "sine", hz: [392, 587, 784, 1175], gapSeconds: 0.05, seconds: 0.4 };

function cueOf({ report }: ArenaView): Cue {
  if (report?.hits.length || report?.eliminations.length) return "hit";
  return report?.merges.length ? MERGE : "turn";
}

/** A choice sounds the same whatever it is, since a rival may be within earshot. */
export function ArenaSounds({ arena, match }: { arena: ArenaView; match?: GetMatchResponse }): null {
  const isOver = !useIsPlaying(arena) && match?.outcome !== undefined;
  const { winnerSeat, drawnSeats = [] } = match?.outcome ?? {};
  const isReady = match?.readySeats.includes(arena.seat);
  useSound(arena.reportNumber, cueOf(arena));
  useSound(isReady, isReady ? "tap" : undefined);
  useSound(isOver, winnerSeat === arena.seat ? "victory" : drawnSeats.includes(arena.seat) ? "chime" : "defeat");
  return null;
}
