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
  const { roomId, code } = await host.once(Lobby, "openRoom", { game, settings });
  for (const guest of guests) await guest.once(Lobby, "joinRoom", { code });
  if (gameBots > 0) await host.once(Lobby, "addBots", { roomId, count: gameBots });
  const { matchId } = await host.once(Lobby, "startMatch", { roomId, force: true });

  // The host leaves last, and can then no longer see the room.
  using view = host.earlier("leaveRoom") ? undefined : host.follow(Lobby, "getRoom", { roomId });
  const isOver = ({ room }) => room.lastMatchId === matchId && room.phase === Phase.WAITING;
  const seen = await view?.until((now) => now.room.phase === Phase.PLAYING || now.room.problem || isOver(now));
  assert.equal(seen?.room.problem, undefined);
  const { onlooker } = bots.at(-1);
  if (onlooker) {
    await onlooker.once(Lobby, "joinRoom", { code });
    guests.push(onlooker);
  }
  await Promise.all(bots.map((bot) => play(bot, matchId, roomId)));
  await view?.until(isOver);
  for (const bot of [...guests, host]) await bot.once(Lobby, "leaveRoom", { roomId });
}
