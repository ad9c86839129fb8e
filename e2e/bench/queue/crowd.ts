import { setTimeout as sleep } from "node:timers/promises";
import { query } from "@orrery/local";
import { QueueServiceDefinition as Queue } from "@orrery/protocol/lobby/v1/queue";
import { OrreryClient } from "@orrery/sdk";
import type { Platform } from "@orrery/testkit/platform";
import type { Bench } from "../bench.ts";
import { addGuests } from "../sockets/players.ts";

const ARRIVING_TOGETHER = 500;
const PATIENCE_MS = 120_000;
/** Beyond the widest reach, so every round weighs them and none is ever seated. */
const RATING_STEP = 100_000;

/** Players with a socket each, who can all be put in one game's queue. */
export async function gatherCrowd(bench: Bench, platform: Platform, size: number) {
  const { databaseUrl } = platform.servers;
  const tokens = await addGuests(databaseUrl, size);
  const clients: OrreryClient[] = [];
  const guestIds = (await query(databaseUrl, "select id from identity.players where display_name = 'Guest'")).map(
    ({ id }) => id,
  );

  async function until(isDone: () => boolean | Promise<boolean>, what: string): Promise<void> {
    const giveUpAtMs = performance.now() + PATIENCE_MS;
    while (!(await isDone())) {
      if (performance.now() > giveUpAtMs) throw new Error(`The crowd never ${what}.`);
      await sleep(50, undefined, { signal: bench.signal });
    }
  }

  /** Gives the function that ends the watches. */
  async function watchTickets(): Promise<() => void> {
    const [served, stops] = [new Set(), []];
    while (stops.length < size) {
      for (const client of clients.slice(stops.length, stops.length + ARRIVING_TOGETHER)) {
        stops.push(client.watch(Queue, "getTicket", {}, { onView: () => served.add(client) }));
      }
      await until(() => served.size === stops.length, "got its tickets");
    }
    return () => {
      for (const stop of stops) stop();
    };
  }

  async function countWaiting(): Promise<number> {
    const text = "select count(*)::int from lobby.tickets where room_id = '' and until_ms > $1";
    return (await query(databaseUrl, text, [Date.now()]))[0].count;
  }

  /** Until the result is disposed of, which fails unless they all waited to the end. */
  async function wait(game: string): Promise<AsyncDisposable> {
    await query(
      databaseUrl,
      `insert into lobby.tickets
      select id, id, $2, array[id], at * ${RATING_STEP}, true, false, $3, $3::bigint + ${PATIENCE_MS}, '', 0, 0, ''
      from unnest($1::text[]) with ordinality guests (id, at)`,
      [guestIds, game, Date.now()],
    );
    const stop = await watchTickets();
    return {
      async [Symbol.asyncDispose]() {
        const waiting = await countWaiting();
        stop();
        if (waiting !== size) throw new Error(`Only ${waiting} of ${size} players were still waiting.`);
        await until(async () => (await countWaiting()) === 0, "left");
        await query(databaseUrl, "delete from lobby.tickets");
      },
    };
  }

  bench.say(`connecting ${size} players`);
  while (tokens.length > 0) {
    for (const token of tokens.splice(0, ARRIVING_TOGETHER)) {
      const client = new OrreryClient({ url: platform.gatewayUrls[0], token });
      bench.keep({ [Symbol.dispose]: () => client.close() });
      clients.push(client);
    }
    await until(() => clients.every(({ status }) => status === "online"), "connected");
  }
  return { wait };
}
