import { Fate } from "@orrery/protocol/runes/v1/arena";
import { runes } from "./runes.ts";

export default function useTurn(matchId: string): boolean {
  const { arena, outcome, readySeats } = runes.useView("getMatch", { matchId }).value ?? {};
  if (!arena || outcome) return false;
  return arena.mages[arena.seat]?.fate === Fate.UNSPECIFIED && !readySeats?.includes(arena.seat);
}
