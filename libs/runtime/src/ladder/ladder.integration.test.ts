import { migrate, openDatabase } from "@orrery/event-store";
import { startServers } from "@orrery/testkit/servers";
import * as fc from "fast-check";
import { sql } from "kysely";
import { afterAll, expect, test } from "vitest";
import { putScores } from "./put-scores.ts";
import { readStandings } from "./read-standings.ts";
import { isMarker, ladderTables } from "./tables.ts";

const servers = await startServers();
const { databaseUrl } = servers;
const tables = Object.entries(ladderTables).map(([name, { columns }]) => `create table ${name} (${columns})`);
await migrate({ ownerUrl: databaseUrl, serviceUrl: databaseUrl, schema: "game", migrations: { a: tables.join(";") } });
const db = openDatabase({ url: databaseUrl, schema: "game", connections: 1 });
afterAll(() => db.destroy().finally(() => servers.stop()));

const ids = Array.from({ length: 2000 }, (_, at) => `player${at}`);
const playerId = fc.constantFrom(...ids.filter(isMarker).slice(0, 6), ...ids.slice(0, 14));
const score = fc.record({
  board: fc.constantFrom("one", "other"),
  playerId,
  score: fc.integer({ min: -2, max: 3 }),
  tieBreak: fc.integer({ min: -1, max: 1 }),
  details: fc.record({ floor: fc.nat(9) }),
});
const byRank = (one, other) => other.score - one.score || one.tieBreak - other.tieBreak;

function sortedPlainly(scores, keep, hidden) {
  const kept = new Map();
  for (const each of scores.filter(({ board, playerId }) => board === "one" && !hidden.includes(playerId))) {
    const earlier = kept.get(each.playerId);
    if (keep === "latest" || !earlier || byRank(each, earlier) < 0) kept.set(each.playerId, each);
  }
  const all = [...kept.values()].sort((one, other) => byRank(one, other) || (one.playerId < other.playerId ? -1 : 1));
  const rankOf = (row) => 1 + all.filter((other) => byRank(other, row) < 0).length;
  return all.map((row) => ({ ...row.details, playerId: row.playerId, score: row.score, rank: rankOf(row) }));
}

async function rowsAfter(pages, keep) {
  for (const name of Object.keys(ladderTables)) await db.deleteFrom(name).execute();
  for (const page of pages) await putScores(db, page, keep);
  const read = (name) => db.selectFrom(name).selectAll().orderBy("board").orderBy("sort_key").execute();
  return Promise.all(Object.keys(ladderTables).map(read));
}

test("standings are those of sorting everybody, and the rows are the same however the scores were paged", async () => {
  const pages = fc.array(fc.array(score, { maxLength: 12 }), { minLength: 3, maxLength: 8 });
  const viewers = fc.array(playerId, { minLength: 4, maxLength: 4 });
  const hidden = fc.array(playerId, { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(
      pages,
      fc.constantFrom("latest", "best"),
      viewers,
      hidden,
      async (pages, keep, viewers, hidden) => {
        expect(await rowsAfter([pages.flat()], keep)).toEqual(await rowsAfter(pages, keep));
        const all = sortedPlainly(pages.flat(), keep, hidden);
        const query = { board: "one", top: 5, neighbours: 2, without: sql`select unnest(${hidden}::text[])` };
        for (const viewer of viewers) {
          const at = all.findIndex((row) => row.playerId === viewer);
          const around = at < 0 ? [] : all.slice(Math.max(0, at - 2), at + 3);
          expect(await readStandings(db, query, viewer)).toEqual({ top: all.slice(0, 5), around, players: all.length });
        }
      },
    ),
    { seed: 1, numRuns: 40 },
  );
});

test("an empty board has no players, and a score that is no whole number is refused", async () => {
  expect(await readStandings(db, { board: "none", top: 3 }, "ann")).toEqual({ top: [], around: [], players: 0 });
  await expect(putScores(db, [{ board: "none", playerId: "ann", score: 1.5 }], "best")).rejects.toThrow("not 1.5");
});
