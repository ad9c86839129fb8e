import assert from "node:assert/strict";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { Bot } from "./bot.ts";

/**
 * Gathers the bots in a new room, has each play its match, and waits for the room to open again. The last one's
 * onlooker comes in once it has started. `gameBots` more seats go to the game's own bots.
 */
export async function playInRoom(bots: Bot[], game: string, settings: Uint8Array, play, gameBots = 0): Promise<void> {
  const [host, ...guests] = bots;
  using registry = host.follow(Lobby, "getGames");
  await registry.until(({ games }) => games.some((registered) => registered.game === game));
  const { roomId, code } = await host.command(Lobby, "openRoom", { game, settings });
  for (const guest of guests) await guest.command(Lobby, "joinRoom", { code });
  if (gameBots > 0) await host.command(Lobby, "addBots", { roomId, count: gameBots });
  const { matchId } = await host.command(Lobby, "startMatch", { roomId, force: true });

  using view = host.follow(Lobby, "getRoom", { roomId });
  const { room } = await view.until(({ room }) => room.phase === Phase.PLAYING || room.problem);
  assert.equal(room.problem, undefined);
  const { onlooker } = bots.at(-1);
  if (onlooker) {
    await onlooker.command(Lobby, "joinRoom", { code });
    guests.push(onlooker);
  }
  await Promise.all(bots.map((bot) => play(bot, matchId, roomId)));
  await view.until(({ room }) => room.lastMatchId === matchId && room.phase === Phase.WAITING);
  for (const bot of [...guests, host]) await bot.command(Lobby, "leaveRoom", { roomId });
}
