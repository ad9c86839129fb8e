import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { LobbyServiceDefinition as Lobby } from "@orrery/protocol/lobby/v1/lobby";
import { QueueServiceDefinition as Queue } from "@orrery/protocol/lobby/v1/queue";
import { RecordsServiceDefinition as Records } from "@orrery/protocol/lobby/v1/records";
import { Phase } from "@orrery/protocol/lobby/v1/room";
import { type Bot, PATIENCE_MS } from "../crowd/bot.ts";
import { type Activity, GAMES } from "../crowd/games.ts";
import { withinOneHistory } from "../crowd/sitting.ts";
import { addPassword } from "../neighbours/neighbour.ts";
import { isServed } from "./is-served.ts";
import type { Traces } from "./traces.ts";

const ASK_AGAIN_MS = 1000;

/** A ticket lapses in a long outage, and its player then queues again. */
async function roomFor(bot: Bot, game: string): Promise<string> {
  await bot.once(Queue, "joinQueue", { game });
  for (;;) {
    using view = bot.follow(Queue, "getTicket");
    const { ticket } = await view.until((seen) => !seen.ticket || seen.ticket.room);
    if (ticket) return ticket.room.roomId;
    await bot.command(Queue, "joinQueue", { game });
  }
}

async function resultFor(bot: Bot, matchId: string) {
  for (const endMs = Date.now() + 2 * PATIENCE_MS; Date.now() < endMs; await sleep(ASK_AGAIN_MS)) {
    const results = (await bot.ask(Records, "listMatches")).matches.filter((match) => match.matchId === matchId);
    assert.ok(results.length <= 1, "A match has one result");
    if (results.length > 0) return results[0];
  }
  assert.fail(`The found match ${matchId} has no result.`);
}

/**
 * Two lasting accounts queue, are seated together, and walk out, so that the game's bots end the match. No command
 * opens that room, so each leave says what its bot saw there. A second seating is then a trace that nobody expects.
 */
export const queue: Activity & { traces: Traces } = {
  seats: 2,
  traces: { expected: { "QueueService.joinQueue": () => [] }, found: {} },
  async play(bots, think) {
    const [ada, ben] = bots;
    if (!(await isServed(ada, Queue, "listParties"))) return;
    const [game] = Object.entries(GAMES).find(([, { seats }]) => seats === 2);
    for (const bot of bots) {
      await withinOneHistory(async () => (await bot.ask(Identity, "getProfile")).username || addPassword(bot));
    }
    const [roomId, bensRoomId] = await Promise.all(bots.map((bot) => roomFor(bot, game)));
    assert.equal(bensRoomId, roomId);

    let matchId = ada.earlier("leaveRoom")?.request.matchId;
    if (!matchId) {
      using view = ada.follow(Lobby, "getRoom", { roomId });
      const { room } = await view.until((seen) => seen.room.phase === Phase.PLAYING || seen.room.lastMatchId);
      matchId = room.match?.matchId ?? room.lastMatchId;
    }
    await think();
    const joined = bots.map(({ playerId }) => `${playerId} joined ${roomId}`);
    const witnessed = [`room ${roomId} opened`, `match ${matchId} started`, ...joined];
    await ada.once(Lobby, "leaveRoom", { roomId, matchId, witnessed });
    await ben.once(Lobby, "leaveRoom", { roomId });
    await Promise.all(bots.map((bot) => resultFor(bot, matchId)));
  },
};
