import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import type { Bot } from "../../crowd/bot.ts";

export const atOnce = async (): Promise<void> => {};

export const lastAnswer = (bot: Bot, name: string) => bot.confirmed.findLast(({ method }) => method === name).answer;

export const chatLine = (channel: string, text: string) => ({ action: { $case: "post", value: { channel, text } } });

/** The first view of a live method that passes a test. */
export async function until(bot: Bot, service, method: string, request, passes) {
  using view = bot.follow(service, method, request);
  return await view.until(passes);
}

/** Seats the bots in a new room, and leaves its match running. */
export async function startMatch([host, ...guests]: Bot[], game: string, settings: Uint8Array) {
  const { roomId, code } = await host.command(Lobby, "openRoom", { game, settings });
  for (const guest of guests) await guest.command(Lobby, "joinRoom", { code });
  const { matchId } = await host.command(Lobby, "startMatch", { roomId, force: true });
  await until(host, Lobby, "getRoom", { roomId }, ({ room }) => room.phase === Phase.PLAYING);
  return { roomId, matchId };
}
