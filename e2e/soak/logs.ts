import { query } from "@orrery/local";
import { MemberJoined, MemberLeft, RoomOpened } from "@orrery/protocol/lobby/v1/events";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import type { Bot } from "../crowd/bot.ts";
import { fromEachGame } from "../harness/games.ts";
import { PLATFORM_ACTIVITIES } from "./activities.ts";
import { linesInChats, saidTraces } from "./chat.ts";
import type { Traces } from "./traces.ts";

const parts = [
  ...Object.values(await fromEachGame<Traces>("traces.ts", "traces")),
  ...Object.values(PLATFORM_ACTIVITIES).flatMap(({ traces }) => traces ?? []),
];

const EXPECTED: Traces["expected"] = {
  ...Object.assign({}, ...parts.map(({ expected }) => expected)),
  "LobbyService.openRoom": (_, { roomId }, player) => [`room ${roomId} opened`, `${player} joined ${roomId}`],
  "LobbyService.joinRoom": (_, { roomId }, player) => [`${player} joined ${roomId}`],
  "LobbyService.addBots": ({ roomId, count }) =>
    Array.from({ length: count }, (_, at) => `bot-${at + 1} joined ${roomId}`),
  "LobbyService.leaveRoom": ({ roomId, witnessed = [] }, _, player) => [...witnessed, `${player} left ${roomId}`],
  "LobbyService.startMatch": (_, { matchId }) => [`match ${matchId} started`],
  "WalletService.buyItem": ({ itemId }, _, player) => [`${player} bought ${itemId}`],
};

const FOUND: Traces["found"] = {
  ...Object.assign({}, ...parts.map(({ found }) => found)),
  "lobby.room": {
    RoomOpened(id, data, memo) {
      memo.opening = RoomOpened.decode(data);
      return [`room ${id} opened`];
    },
    // The queue calls a room off by closing it unopened.
    RoomClosed: (id, _, memo) => (memo.opening ? [`room ${id} closed`] : []),
    MemberJoined(id, data, memo) {
      const { playerId, bot } = MemberJoined.decode(data);
      // In a room of the queue's, which has no host, a bot stands in for whoever walks out.
      return bot && !memo.opening.hostId ? [] : [`${playerId} joined ${id}`];
    },
    MemberLeft: (id, data) => [`${MemberLeft.decode(data).playerId} left ${id}`],
  },
  "wallet.account": { ItemBought: (id, data) => [`${id} bought ${ItemBought.decode(data).itemId}`] },
};

/** SQL for a service's events, less the streams that name any of the players in `$1`. */
export const eventsWithout = (service: string): string => `${service}.events where stream not in (
  select distinct stream from ${service}.events, unnest($1::text[]) player
  where strpos(stream, player) > 0 or position(convert_to(player, 'UTF8') in data) > 0)`;

/** Reads the logs themselves, not through the services that wrote them. What `outsiders` did is left out. */
export async function tracesInLogs(databaseUrl: string, services: readonly string[], outsiders: string[] = []) {
  const traces = await linesInChats(databaseUrl, services);
  for (const [kind, readers] of Object.entries(FOUND)) {
    const [service] = kind.split(".");
    if (!services.includes(service)) continue;
    const text = `select stream, type, data from ${eventsWithout(service)}
      and starts_with(stream, $2) and type = any($3) order by stream, version`;
    const rows = await query(databaseUrl, text, [outsiders, `${kind}.`, Object.keys(readers)]);
    for (const [stream, events] of Map.groupBy(rows, ({ stream }) => stream)) {
      const [id, memo] = [stream.slice(kind.length + 1), {}];
      for (const { type, data } of events) traces.push(...readers[type](id, data, memo));
    }
  }
  return traces;
}

/** Counts each trace on both sides. Whatever a bot started must also have ended, once. */
export function compareWithLogs(bots: readonly Pick<Bot, "confirmed" | "playerId">[], traces: readonly string[]) {
  const expected = bots.flatMap(({ confirmed, playerId }) =>
    confirmed.flatMap(({ service, method, request, answer }) =>
      (method === "sendChat" ? saidTraces : EXPECTED[`${service.name}.${method}`])(request, answer, playerId),
    ),
  );
  const endings = expected
    .filter((trace) => / (started|opened)$/.test(trace))
    .map((trace) => trace.replace(/started$/, "ended").replace(/opened$/, "closed"));
  const surplus = new Map<string, number>();
  for (const trace of traces) surplus.set(trace, (surplus.get(trace) ?? 0) + 1);
  for (const trace of [...expected, ...endings]) surplus.set(trace, (surplus.get(trace) ?? 0) - 1);

  const findings = { lost: [], duplicated: [], unended: [] };
  for (const [trace, count] of surplus) {
    if (count > 0) findings.duplicated.push(...Array(count).fill(`In a log once too often: ${trace}`));
    else if (count < 0 && endings.includes(trace)) findings.unended.push(`No log says that ${trace}`);
    else if (count < 0) findings.lost.push(...Array(-count).fill(`Confirmed, and not in a log: ${trace}`));
  }
  return findings;
}
