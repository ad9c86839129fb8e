import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { Bot } from "../crowd/bot.ts";
import { until } from "../upgrades/scenes/helpers.ts";

/** What a player has left in a game. */
export interface Footprint {
  /** What their export must hold under the game's name. */
  readonly exported: object;
  /** What they typed there, and the tables that may hold it until they are erased. */
  readonly typed?: {
    readonly texts: readonly string[];
    readonly tables: readonly string[];
    /** Those that hold it until its match is over, since its vanishing would tell a secret. */
    readonly keptDuringMatch?: readonly string[];
  };
  /** Reads, as their friend, a leaderboard that lists them until they are erased. */
  leaderboard?(): Promise<unknown>;
  /** What the friend's export must hold under the game's name. */
  readonly exportedToFriend?: object;
}

/** What a game's `test/footprint.ts` exports as `leaveFootprint`. */
export type LeaveFootprint = (player: Bot, friend: Bot) => Promise<Footprint>;

/** Waits until the lobby knows the game. */
export async function openRoom(host: Bot, request: { game: string; againstBots?: boolean }) {
  await until(host, Lobby, "getGames", {}, ({ games }) => games.some(({ game }) => game === request.game));
  return host.ask(Lobby, "openRoom", request);
}

/** Waits for the room's match to begin, and gives its id. */
export async function matchIn(roomId: string, member: Bot): Promise<string> {
  const { room } = await until(member, Lobby, "getRoom", { roomId }, (seen) => seen.room.phase === Phase.PLAYING);
  return room.match.matchId;
}
