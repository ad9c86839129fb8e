import { query } from "@orrery/local";
import { MemberJoined, MemberLeft } from "@orrery/protocol/lobby/v1/events";
import { ItemBought } from "@orrery/protocol/wallet/v1/events";
import type { Bot } from "../crowd/bot.ts";
import { fromEachGame } from "../harness/games.ts";

/** What a game's `test/traces.ts` exports. A trace that ends in "started" calls for one that ends in "ended". */
export interface Traces {
  /** The traces that each confirmed command must have left in a log, by `Service.method`. */
  readonly expected: Record<string, (request, answer, playerId: string) => string[]>;
  /** The traces that each event is, by its kind of stream and its type. `memo` lasts for the stream. */
  readonly found: Record<string, Record<string, (id: string, data: Uint8Array, memo) => string[]>>;
}

const games = Object.values(await fromEachGame<Traces>("traces.ts", "traces"));

const EXPECTED: Traces["expected"] = {
  ...Object.assign({}, ...games.map(({ expected }) => expected)),
  "LobbyService.openRoom": (_, { roomId }, player) => [`room ${roomId} opened`, `${player} joined ${roomId}`],
  "LobbyService.joinRoom": (_, { roomId }, player) => [`${player} joined ${roomId}`],
  "LobbyService.addBots": ({ roomId, count }) =>
    Array.from({ length: count }, (_, at) => `bot-${at + 1} joined ${roomId}`),
  "LobbyService.leaveRoom": ({ roomId }, _, player) => [`${player} left ${roomId}`],
  "LobbyService.startMatch": (_, { matchId }) => [`match ${matchId} started`],
  "WalletService.buyItem": ({ itemId }, _, player) => [`${player} bought ${itemId}`],
};

const FOUND: Traces["found"] = {
  ...Object.assign({}, ...games.map(({ found }) => found)),
  "lobby.room": {
    RoomOpened: (id) => [`room ${id} opened`],
    RoomClosed: (id) => [`room ${id} closed`],
    MemberJoined: (id, data) => [`${MemberJoined.decode(data).playerId} joined ${id}`],
    MemberLeft: (id, data) => [`${MemberLeft.decode(data).playerId} left ${id}`],
  },
  "wallet.account": { ItemBought: (id, data) => [`${id} bought ${ItemBought.decode(data).itemId}`] },
};

/** Reads the logs themselves, not through the services that wrote them. */
export async function tracesInLogs(databaseUrl: string, services: readonly string[]): Promise<string[]> {
  const traces = [];
  for (const [kind, readers] of Object.entries(FOUND)) {
    const [service] = kind.split(".");
    if (!services.includes(service)) continue;
    const text = `select stream, type, data from ${service}.events
      where starts_with(stream, $1) and type = any($2) order by stream, version`;
    const rows = await query(databaseUrl, text, [`${kind}.`, Object.keys(readers)]);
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
      EXPECTED[`${service.name}.${method}`](request, answer, playerId),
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
    else findings.lost.push(...Array(-count).fill(`Confirmed, and not in a log: ${trace}`));
  }
  return findings;
}
