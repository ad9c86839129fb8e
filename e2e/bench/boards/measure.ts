import assert from "node:assert";
import { setTimeout as sleep } from "node:timers/promises";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { Bot } from "../../crowd/bot.ts";
import { GAMES } from "../../crowd/games.ts";
import { fromEachGame } from "../../harness/games.ts";
import { median, rounded } from "../../harness/statistics.ts";
import type { Bench, Result } from "../bench.ts";
import { count } from "../report.ts";
import { copyPlayer } from "./crowd-tables.ts";
import { platformRecords, type Records } from "./records.ts";

const [FEW, MANY] = [1000, 100_000];
const CALLS = 200;
const ASK_AGAIN_MS = 250;
const MAX_RATIO = 2;
const UNLIMITED = { ORRERY_PLAYER_CALLS_PER_SECOND: "10000", ORRERY_COST_MS_PER_SECOND: "10000" };

/** By title. Each throws if its answer lacks rows. */
type Reads = Record<string, () => Promise<void>>;

async function installationOf(bench: Bench, players: number): Promise<Reads> {
  const ofGames = await fromEachGame<Records>("records.ts", "records");
  const [game, { seats, play }] = Object.entries(GAMES).findLast(([, { seats }]) => seats > 1);
  const platform = await bench.platform({ compact: true, env: UNLIMITED });
  const { databaseUrl } = platform.servers;
  const bots = Array.from({ length: seats }, (_, seat) => new Bot(platform.gatewayUrls, `boards ${seat}`));
  bench.keep({ [Symbol.dispose]: () => bots.forEach(({ client }) => void client.close()) });
  const [bot] = await Promise.all(bots.map((each) => each.signUp()));
  await bot.ask(Identity, "addPassword", { username: "reader", password: crypto.randomUUID() });
  // An achievement may take a win.
  do {
    await play(
      bots,
      async () => {},
      () => true,
    );
  } while (bot.feats.size === 0);
  const parts = [platformRecords(databaseUrl, game), ...Object.values(ofGames)];
  for (const part of parts) await part.play(bot);
  // Rewards take a moment, and a read model takes in what has happened when it is asked.
  for (const { boards, lists } of parts) {
    for (const read of Object.values(lists)) {
      while ((await read(bot)).length === 0) await sleep(ASK_AGAIN_MS, undefined, bench);
    }
    for (const read of Object.values(boards)) await read(bot);
  }

  await copyPlayer(databaseUrl, bot.playerId, 1, players);

  const checked = <Answer>(
    reads: Record<string, (bot: Bot) => Promise<Answer>>,
    isWhole: (answer: Answer) => boolean,
  ) =>
    Object.entries(reads).map(([title, read]) => [
      title,
      async () => assert(isWhole(await read(bot)), `"${title}" lacks rows that it should have.`),
    ]);
  return Object.fromEntries(
    parts.flatMap(({ boards, lists }) => [
      ...checked(boards, (counted) => counted >= players),
      ...checked(lists, (rows) => rows.length > 0),
    ]),
  );
}

/** One call at a time. The installations take turns, and the first half of the calls only warms them up. */
async function medianMs(sides: Reads[], title: string, calls: number): Promise<number[]> {
  const times: number[][] = sides.map(() => []);
  for (let call = 0; call < 2 * calls; call++) {
    for (const [side, reads] of sides.entries()) {
      const startedAtMs = performance.now();
      await reads[title]();
      times[side].push(performance.now() - startedAtMs);
    }
  }
  return times.map((ofSide) => rounded(median(ofSide.slice(calls)), 2));
}

export async function measure(bench: Bench): Promise<Result> {
  const [few, many] = [bench.scaled(FEW), bench.scaled(MANY)];
  const sides = await Promise.all([installationOf(bench, few), installationOf(bench, many)]);
  const boardsMs: Record<string, number[]> = {};
  for (const title of Object.keys(sides[0])) boardsMs[title] = await medianMs(sides, title, bench.scaled(CALLS));
  return {
    figures: { boardsMs },
    rows: Object.entries(boardsMs).map(([title, [fewMs, manyMs]]) => ({
      measure: `${title}, with ${count(many)} players and with ${count(few)}`,
      figure: `${(manyMs / fewMs).toFixed(2)}× (${manyMs} ms against ${fewMs})`,
      target: `within ${MAX_RATIO}×`,
      isMet: manyMs <= MAX_RATIO * fewMs,
    })),
  };
}
