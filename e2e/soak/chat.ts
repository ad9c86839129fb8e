import assert from "node:assert/strict";
import { query } from "@orrery/local";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { type Activity, GAMES } from "../crowd/games.ts";

const LINES = 12;

const said = (playerId: string, text: string, scope: string) => `${playerId} said "${text}" in ${scope}`;

/** For any service's `SendChat`. */
export function saidTraces({ roomId, matchId, action }, _answer, playerId: string): string[] {
  return [said(playerId, action.action.value.text, roomId ?? matchId)];
}

/** Chat is in ordinary tables, and in no log. */
export async function linesInChats(databaseUrl: string, services: readonly string[]): Promise<string[]> {
  const schemas = "select schemaname from pg_tables where tablename = 'chat_lines' and schemaname = any($1)";
  const lines = [];
  for (const { schemaname } of await query(databaseUrl, schemas, [services])) {
    lines.push(await query(databaseUrl, `select author_id, text, scope from ${schemaname}.chat_lines`));
  }
  return lines.flat().map(({ author_id, text, scope }) => said(author_id, text, scope));
}

/** Bots take turns to talk in a room. The host must be shown every line, once and in order. */
export const chat: Activity = {
  seats: 3,
  async play(bots, think) {
    const [host, ...guests] = bots;
    using registry = host.follow(Lobby, "getGames");
    const hasRoom = ({ game, maxSeats }) => game in GAMES && maxSeats >= bots.length;
    const { game } = (await registry.until(({ games }) => games.some(hasRoom))).games.find(hasRoom);
    const { roomId, code } = await host.once(Lobby, "openRoom", { game });
    for (const guest of guests) await guest.once(Lobby, "joinRoom", { code });
    if (host.earlier("leaveRoom")) return;

    using view = host.follow(Lobby, "getChat", { roomId });
    const script = Array.from({ length: LINES }, (_, at) => ({ bot: bots[at % bots.length], text: `Line ${at + 1}` }));
    for (const { bot, text } of script) {
      await think();
      await think();
      const action = { action: { $case: "post", value: { channel: "room", text } } };
      await bot.once(Lobby, "sendChat", { roomId, action }, { action });
    }
    const linesOf = ({ chat }) => chat.channels[0].latest.lines;
    const shown = linesOf(await view.until((seen) => linesOf(seen).length >= LINES));
    assert.deepEqual(
      shown.map(({ authorId, text }) => [authorId, text]),
      script.map(({ bot, text }) => [bot.playerId, text]),
    );
    for (const bot of [...guests, host]) await bot.once(Lobby, "leaveRoom", { roomId });
  },
};
