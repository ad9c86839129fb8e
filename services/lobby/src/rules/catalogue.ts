import type { GameRegistered } from "@orrery/protocol/platform/v1/rooms";
import { accept, type Decider, refuse } from "@orrery/rules";
import { MAX_SETTINGS_BYTES } from "./limits.ts";

export type Registration = GameRegistered & { readonly type: "GameRegistered" };

const MAX_SEATS = 100;

function problemOf({
  game,
  minSeats,
  maxSeats,
  seatsAgainstBots,
  defaultSettings,
}: GameRegistered): string | undefined {
  if (!/^[a-z][a-z0-9_-]{0,39}$/.test(game)) return "A game's name is up to 40 lower-case letters, digits, - and _.";
  if (minSeats < 1 || minSeats > maxSeats || maxSeats > MAX_SEATS) return `A game has from 1 to ${MAX_SEATS} seats.`;
  if (seatsAgainstBots !== 0 && (seatsAgainstBots < minSeats || seatsAgainstBots > maxSeats)) {
    return "A match against bots must be of a size that the game allows.";
  }
  return defaultSettings.length > MAX_SETTINGS_BYTES ? `Settings hold at most ${MAX_SETTINGS_BYTES} bytes.` : undefined;
}

/** The latest registration of each game. */
export const catalogue: Decider<readonly GameRegistered[], GameRegistered, Registration> = {
  initial: [],
  decide(_, game) {
    const problem = problemOf(game);
    return problem ? refuse("invalid_game", problem) : accept({ ...game, type: "GameRegistered" });
  },
  evolve: (games, { type: _, ...latest }) => [...games.filter(({ game }) => game !== latest.game), latest],
};
