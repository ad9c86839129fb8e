import type { LifecycleEvent } from "@orrery/match/rules";
import type { Tagged } from "@orrery/rules";

/** What stands for each id. A seat's first holder has its number, as in a `Trial`. */
function aliasesIn(log: readonly Tagged[]): Map<string, string> {
  const aliases = new Map<string, string>();
  const add = (id: string, alias: string): void => void (id && !aliases.has(id) && aliases.set(id, alias));
  for (const event of log as readonly LifecycleEvent[]) {
    if (event.type === "MatchOpened") {
      for (const [seat, { playerId, bot }] of event.seats.entries()) if (!bot) add(playerId, String(seat));
      add(event.matchId, "match");
      add(event.roomId, "room");
    }
    if (event.type === "SeatTakenOver" && !event.bot) add(event.playerId, `player-${aliases.size}`);
    if (event.type === "MatchOpened" || event.type === "HostReplaced") add(event.hostId, `player-${aliases.size}`);
  }
  return aliases;
}

/** A log without the ids of its players, match and room, wherever the game has copied them. No log holds a name. */
export function anonymous(log: readonly Tagged[]): Tagged[] {
  const aliases = aliasesIn(log);
  const ids = [...aliases.keys()].sort((one, other) => other.length - one.length);
  const pattern = new RegExp(ids.map((id) => RegExp.escape(id)).join("|") || "(?!)", "g");
  function scrub(value: unknown): unknown {
    if (typeof value === "string") return value.replace(pattern, (id) => aliases.get(id) as string);
    if (typeof value !== "object" || value === null || value instanceof Uint8Array) return value;
    if (Array.isArray(value)) return value.map(scrub);
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [scrub(key), scrub(field)]));
  }
  return scrub(log) as Tagged[];
}
