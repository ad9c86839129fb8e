import { Random } from "@orrery/rules";
import { expect, test } from "vitest";
import { rankCorrelationOf } from "./figures.ts";
import { FORMATS } from "./formats.ts";
import { MAX_TABLES_PER_ROUND } from "./limits.ts";
import { findTables } from "./matching.ts";
import { simulateQueue } from "./simulation.ts";

const DUEL = { minSeats: 2, maxSeats: 4, seatsAgainstBots: 2 };
const VILLAGE = { minSeats: 3, maxSeats: 6, seatsAgainstBots: 4 };

const waits = (playerId, fields = {}) => {
  return { playerId, partyIds: [playerId], rating: 1500, isLasting: true, acceptsBots: false, sinceMs: 0, ...fields };
};
const party = (partyIds, fields = {}) => partyIds.map((playerId) => waits(playerId, { partyIds, ...fields }));
const tablesAt = (seconds, waiting, round = {}) =>
  findTables(waiting, { game: DUEL, nowMs: seconds * 1000, blocks: [], strangersMeet: true, ...round }).map(
    ({ playerIds, bots }) => [...playerIds.toSorted(), ...Array(bots).fill("bot")].join(" "),
  );

test("the longest waiting gets the nearest rating, and looks further as time passes", () => {
  const [ann, far, near] = [
    waits("ann", { sinceMs: -1 }),
    waits("far", { rating: 1900 }),
    waits("near", { rating: 1420 }),
  ];
  expect(tablesAt(60, [far, near, ann])).toEqual(["ann near"]);
  expect(tablesAt(11, [ann, far])).toEqual([]);
  expect(tablesAt(12, [ann, far])).toEqual(["ann far"]);
  expect(tablesAt(600, [ann])).toEqual([]);
});

test("lasting accounts look for each other before they sit with a guest", () => {
  const guest = waits("guest", { isLasting: false, sinceMs: -60_000 });
  expect(tablesAt(9, [guest, waits("ann")])).toEqual([]);
  expect(tablesAt(10, [guest, waits("ann")])).toEqual(["ann guest"]);
  expect(tablesAt(0, [guest, waits("other", { isLasting: false })])).toEqual(["guest other"]);
});

test("a party waits for its last member, and is never split", () => {
  const [ann, bob] = party(["ann", "bob"]);
  expect(tablesAt(60, [ann, waits("cy"), waits("bob")])).toEqual(["bob cy"]);
  expect(tablesAt(0, [waits("cy"), ann, bob])).toEqual(["ann bob"]);
  const trio = party(["x", "y", "z"]);
  expect(tablesAt(14, [ann, bob, ...trio], { game: VILLAGE })).toEqual([]);
  expect(tablesAt(15, [ann, bob, ...trio], { game: VILLAGE })).toEqual(["ann bob x y z"]);
});

test("a table waits for its usual size, then starts with the fewest, or with bots for those who accept them", () => {
  const three = ["ann", "bob", "cy"].map((id) => waits(id));
  expect(tablesAt(14, three, { game: VILLAGE })).toEqual([]);
  expect(tablesAt(15, three, { game: VILLAGE })).toEqual(["ann bob cy"]);
  const willing = [waits("ann", { acceptsBots: true }), waits("bob"), waits("cy", { acceptsBots: true, rating: 3000 })];
  expect(tablesAt(0, willing, { game: VILLAGE })).toEqual(["ann cy bot bot"]);
});

test("where strangers may not meet, only a party fills a table", () => {
  const waiting = [waits("cy"), waits("di"), ...party(["ann", "bob"])];
  expect(tablesAt(60, waiting, { strangersMeet: false })).toEqual(["ann bob"]);
});

test("in any crowd, nobody sits twice, apart from their party, or with someone blocked", () => {
  const random = new Random("crowds");
  let tablesSeen = 0;
  for (let run = 0; run < 100; run++) {
    const waiting = Array.from({ length: random.between(1, 150) }, (_, at) => {
      const ids = Array.from({ length: random.pick([1, 1, 1, 2, 3]) }, (_, member) => `${at}.${member}`);
      const fields = { rating: random.between(1000, 2000), sinceMs: -random.below(30_000) };
      return party(ids, { ...fields, isLasting: random.chance(0.7), acceptsBots: random.chance(0.2) });
    }).flat();
    const blocks = Array.from({ length: 200 }, () => [random.pick(waiting).playerId, random.pick(waiting).playerId]);
    const tables = findTables(waiting, { game: VILLAGE, nowMs: 0, blocks, strangersMeet: true });
    const tableOf = new Map(tables.flatMap((table) => table.playerIds.map((id) => [id, table])));
    expect(tableOf.size).toBe(tables.flatMap(({ playerIds }) => playerIds).length);
    expect(tables.length).toBeLessThanOrEqual(MAX_TABLES_PER_ROUND);
    expect(tables.filter(({ playerIds, bots }) => playerIds.length + bots < 3 || playerIds.length + bots > 6)).toEqual(
      [],
    );
    expect(waiting.filter(({ playerId, partyIds }) => tableOf.get(playerId) !== tableOf.get(partyIds[0]))).toEqual([]);
    expect(blocks.filter(([one, other]) => tableOf.has(one) && tableOf.get(one) === tableOf.get(other))).toEqual([]);
    tablesSeen += tables.length;
  }
  expect(tablesSeen).toBeGreaterThan(1000);
});

test("ranks are correlated as Spearman did, ties included", () => {
  expect(rankCorrelationOf([1, 2, 3], [900, 20, 1])).toBeCloseTo(-1);
  expect(rankCorrelationOf([1, 2, 3, 4], [1, 2, 2, 3])).toBeCloseTo(Math.sqrt(0.9));
});

test("40 duels each sort 1,000 players by their hidden skill, and they wait little", () => {
  const setup = { format: FORMATS.duel, players: 1000, matchesEach: 40, arrivalsPerMinute: 60 };
  const figures = simulateQueue(setup, new Random("1"));
  expect(figures.matchesEach).toBeCloseTo(40, 0);
  expect(figures.rankCorrelation).toBeGreaterThanOrEqual(0.85);
  expect(figures.medianWaitSeconds).toBeLessThan(20);
});
