import { cpSync } from "node:fs";
import { join } from "node:path";
import { CHECKOUT, query } from "@orrery/local";
import { AdminServiceDefinition as Admin } from "@orrery/protocol/platform/v1/admin";
import { Caller } from "@orrery/protocol/platform/v1/link";
import { EntryKind, WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { scratchFolder } from "@orrery/testkit/servers";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { medians, percentile } from "../harness/statistics.ts";
import { Bench } from "./bench.ts";
import { measure as measureBoards } from "./boards/measure.ts";
import { measure as measureCommits } from "./commits/measure.ts";
import { MEASURES } from "./measures.ts";
import { measure as measureNeighbours } from "./neighbours/measure.ts";
import { newAccounts, startOldWallet } from "./old-wallet.ts";
import { readOptions } from "./options.ts";
import { measure as measurePayments } from "./payments/measure.ts";
import { asJson, asMarkdown, ratioRow, shareRow, timesRow } from "./report.ts";

const benchWith = (args, signal = new AbortController().signal) =>
  new Bench("test", readOptions(args), { signal, say() {} });

describe("options", () => {
  test("by default every measure is taken three times, at full size", () => {
    expect(readOptions([])).toMatchObject({ only: Object.keys(MEASURES), runs: 3, size: 100 });
    expect(readOptions(["--only", "growth, games,growth"]).only).toEqual(["games", "growth"]);
  });

  test.each([
    ["--only socket", 'There is no measure "socket". --only takes'],
    ["--only=", 'There is no measure ""'],
    ["--runs 0", "--runs must be a whole number from 1 to 25."],
    ["--seconds 1.5", "--seconds must be a whole number"],
    ["--size 101", "--size must be a whole number from 1 to 100."],
    ["--checkout /nowhere", "--checkout needs a checkout of Orrery, and /nowhere is not one."],
    ["--fast", "Unknown option '--fast'"],
  ])("%s is refused", (args, message) => {
    expect(() => readOptions(args.split(" "))).toThrow(message);
  });

  test("a checkout that was never set up, and an unknown game, are refused", () => {
    const { path, remove } = scratchFolder();
    onTestFinished(remove);
    cpSync(join(CHECKOUT, "libs/testkit/src"), join(path, "libs/testkit/src"), { recursive: true });
    expect(() => readOptions(["--checkout", path])).toThrow(`${path} is not set up.`);
    expect(benchWith(["--game", "go"]).gamesAmong({ chess: 1, go: 2 })).toEqual(["go"]);
    expect(() => benchWith(["--game", "ludo"]).gamesAmong({ chess: 1, go: 2 })).toThrow("--game takes chess, go.");
  });
});

test("each figure is the median of its own runs", () => {
  const runs = [100, 9, 20].map((rate, at) => ({ rate, cpu: { wallet: [2, 3, 1][at] } }));
  expect(medians(runs)).toEqual({ rate: 20, cpu: { wallet: 2 } });
  expect(percentile([...Array(1000).keys()].toReversed(), 0.99)).toBe(990);
});

describe("the report", () => {
  const report = (...args) => ({
    options: readOptions(args),
    machine: { hardware: { cores: 2 }, versions: { node: "24" } },
    results: [
      { figures: { movesPerSecond: { orrery: 7 } }, rows: [ratioRow("Near", 1.2, 1, "ms")] },
      { figures: { paymentsPerSecond: 3 }, rows: [ratioRow("Far", 2.5, 2, "ms")] },
    ],
    failures: { sockets: "Too few files." },
  });

  test("has each measure's keys at the top of its JSON", () => {
    expect(JSON.parse(asJson(report()))).toMatchObject({
      movesPerSecond: { orrery: 7 },
      paymentsPerSecond: 3,
      hardware: { cores: 2 },
      failures: { sockets: "Too few files." },
    });
  });

  test("judges a cost and a rate only beside another's", () => {
    expect(shareRow("CPU", 300, 1200, "µs", 1 / 3)).toMatchObject({ figure: "300 µs; 0.25× of 1,200", isMet: true });
    expect(shareRow("CPU", 401, 1200, "µs", 1 / 3).isMet).toBe(false);
    expect(timesRow("Players", 1400, 500, 3)).toMatchObject({ figure: "1,400; 2.80× of 500", isMet: false });
    expect(timesRow("Players", 1500, 500, 3).isMet).toBe(true);
    for (const other of [undefined, 0]) {
      expect([shareRow("CPU", 1, other, "µs", 1).isMet, timesRow("Players", 1, other, 3).isMet]).toEqual([
        undefined,
        undefined,
      ]);
    }
  });

  test("shows what was missed or failed, and judges nothing below the full size", () => {
    expect(asMarkdown(report())).toMatch(/Near .* yes \|\n\| Far +\| 1\.25× .* NO +\|\n\n.*sockets failed: Too few/);
    expect(asMarkdown(report("--size", "10"))).not.toMatch(/yes|NO/);
  });
});

test("an interruption stops servers that are still starting, and no more are started", async () => {
  const stopping = new AbortController();
  const bench = benchWith([], stopping.signal);
  const starting = bench.servers();
  stopping.abort(new Error("Stopped."));
  await bench[Symbol.asyncDispose]();
  await expect(query((await starting).databaseUrl, "select")).rejects.toThrow();
  await expect(bench.servers()).rejects.toThrow("Stopped.");
});

test("a tiny run pays its rewards, on a PostgreSQL that flushes to disk", async () => {
  await using bench = benchWith(["--size", "2", "--runs", "1", "--seconds", "1"]);
  const servers = vi.spyOn(bench, "servers");
  const { figures } = await measurePayments(bench);
  expect(figures.paymentsPerSecond).toBeGreaterThan(0);
  const { databaseUrl } = await servers.mock.results[0].value;
  expect(await query(databaseUrl, "show fsync")).toEqual([{ fsync: "on" }]);
});

test("a log takes commands of one event and of ten", async () => {
  await using bench = benchWith(["--size", "1", "--runs", "1", "--seconds", "1"]);
  const { small, large } = (await measureCommits(bench)).figures.commits;
  expect(small.commandsPerSecond).toBeGreaterThan(0);
  expect(large.commandsPerSecond).toBeGreaterThan(0);
  expect(large.commandsPerSecond).toBe(Math.round(large.eventsPerSecond / 10));
});

test("bystanders are served beside every noisy neighbour", { timeout: 600_000 }, async () => {
  await using bench = benchWith(["--seconds", "1"]);
  const { neighbours } = (await measureNeighbours(bench)).figures;
  expect(Object.keys(neighbours)).toEqual(expect.arrayContaining(["signIns", "leaderboards", "stalledRequests"]));
  for (const [name, { loadedMs }] of Object.entries(neighbours)) expect(loadedMs, name).toBeGreaterThan(0);
});

test("a crowd that is copied from one player fills every board and list", { timeout: 300_000 }, async () => {
  await using bench = benchWith(["--size", "1"]);
  const { boardsMs } = (await measureBoards(bench)).figures;
  expect(Object.keys(boardsMs)).toEqual(expect.arrayContaining(["Most wins", "Past matches", "Achievements"]));
});

test("a wallet that is written in bulk is rebuilt over several pages, is sound, and sums its last days", async () => {
  await using bench = benchWith([]);
  const accounts = [...newAccounts(3), ...newAccounts(1, 4321)];
  const wallet = await startOldWallet(bench, accounts);
  using client = wallet.connect();
  const progress = await Array.fromAsync(client.read(Admin, "rebuild", {}), ({ progress }) => progress?.done);
  expect(progress).toEqual([undefined, 2000, 4000, 4621, 0, 4621]);
  const reports = await Array.fromAsync(client.read(Admin, "verify", {}), ({ report }) => report.value);
  expect(reports).toContainEqual({ name: "ledger", problems: [] });
  expect(reports.flatMap(({ problems = [] }) => problems)).toEqual([]);

  const caller = Caller.create(accounts[3]);
  const { entries } = await client.call(Wallet, "listEntries", { pageSize: 100 }, { caller });
  const { days } = await client.call(Wallet, "getEarnings", { days: 3 }, { caller });
  const rewards = entries.filter(({ kind }) => kind === EntryKind.EARN);
  const earnedOn = (date) => 100 * rewards.filter(({ atMs }) => new Date(atMs).toISOString().startsWith(date)).length;
  expect(days[0].earned).toBeGreaterThan(0);
  expect(days.map(({ earned }) => earned)).toEqual(days.map(({ date }) => earnedOn(date)));
});
