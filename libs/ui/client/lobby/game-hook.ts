import type { RoomView } from "@orrery/protocol/lobby/v1/room";
import { type Game, type RoomSettings, useModule } from "#kit";
import { installedGames } from "../kit/game.ts";

/** Undefined for a game that runs on the server but has no screens in this client. */
export function gameNamed(name: string): Game | undefined {
  return installedGames.get(name);
}

/** Undefined when the viewer may not see the match, or the client has no screen for it. */
export function matchPath({ game }: RoomView, matchId: string | undefined): string | undefined {
  return matchId ? gameNamed(game?.game ?? "")?.room?.match(matchId) : undefined;
}

export function titleOf(name: string): string {
  return gameNamed(name)?.tile?.text.title ?? name.charAt(0).toUpperCase() + name.slice(1);
}

/** Undefined until they are loaded, and for a game with none. */
export function useRoomSettings(name: string): RoomSettings | undefined {
  return useModule(gameNamed(name)?.room?.settings);
}
