import { query } from "@orrery/local";
import { EntryKind } from "@orrery/protocol/wallet/v1/wallet";
import { afterAll, describe, expect, test } from "vitest";
import { compareLedger, ledgerOf, lostCommands } from "../crowd/audit.ts";
import { startCrowd } from "../crowd/crowd.ts";
import { GAMES } from "../crowd/games.ts";
import { containing } from "../crowd/one-match.ts";
import { surveyLeaks } from "../crowd/survey-leaks.ts";
import { ACTIVITIES } from "./activities.ts";
import { disagreements } from "./audit.ts";
import { FAULTS, leftOutOn } from "./faults.ts";
import { compareWithLogs, tracesInLogs } from "./logs.ts";
import { describeReport } from "./report.ts";
import { compareRewards, rewardsInLogs } from "./rewards.ts";
import { soak } from "./soak.ts";
import { startStage, WITH_LOGS } from "./stage.ts";

const stage = await startStage();
const crowd = startCrowd({ urls: stage.urls, thinkMs: 100, activities: ACTIVITIES });
afterAll(async () => {
  crowd[Symbol.dispose]();
  await stage[Symbol.asyncDispose]();
});
const { databaseUrl } = stage.platform.servers;
const [firstGame, lastGame] = [0, -1].map((at) => Object.keys(GAMES).at(at));

const surveyed = () => crowd.bots.filter(({ lastSighting }) => lastSighting);

const brief = (kind, service?, replica?) => ({ kind, service, replica, lastsMs: 400, delayMs: 30 });
const ROUNDS = [
  [brief("delay clients"), brief("delay postgres"), brief("delay nats"), brief("freeze gateway", "gateway", 1)],
  [{ ...brief("kill service", firstGame, 0), lastsMs: 0 }],
  [brief("mute postgres"), brief("wipe nats"), brief("cut clients")],
  [brief("mute clients"), brief("cut nats"), brief("freeze service", lastGame, 0), brief("kill gateway", "gateway", 0)],
  [brief("cut postgres"), brief("mute nats")],
  [brief("promote standby", "wallet", 1)],
  [brief("fill disk"), { ...brief("noisy neighbour"), neighbour: "signIns" }],
  [brief("kill pooler"), brief("lose nats node", undefined, 0)],
  [brief("crash postgres")],
].map((round) => round.filter(({ kind }) => !leftOutOn(stage).includes(kind)));

test("every promise holds in every game through one fault of each kind", async () => {
  // A promotion ends a survey that it interrupts.
  await expect.poll(() => surveyed().length, { timeout: 120_000 }).toBe(2 * Object.keys(GAMES).length);
  const report = await soak(stage, crowd, { rounds: ROUNDS, calmMs: 400 });
  expect(report.findings).toEqual({ lost: [], duplicated: [], violations: [] });
  expect([...Object.keys(report.faultsByKind), ...report.leftOut].toSorted()).toEqual(Object.keys(FAULTS).toSorted());
  expect(report.unreceived).toBeGreaterThan(0);
  expect(Math.min(...Object.values(report.matches))).toBeGreaterThan(0);
  expect(report.recoveries).toMatchObject([{ after: "one replica died", service: firstGame, count: 1 }]);
  expect(describeReport({ ...report, seed: "short", seconds: 0 })).toMatch(/\| wallet\.0 +\| 1 /);
}, 360_000);

// Each game's test/crowd.slow.test.ts does the same for its own logs and secrets.
describe("the checks catch", () => {
  test("a command whose receipt is gone", async () => {
    const bot = crowd.bots.find(({ confirmed }) =>
      confirmed.some(({ method }) => GAMES[firstGame].moves.includes(method)),
    );
    const move = bot.confirmed.find(({ method }) => GAMES[firstGame].moves.includes(method));
    await query(databaseUrl, `delete from ${firstGame}.receipts where command_id = $1`, [move.commandId]);
    expect(await lostCommands({ confirmed: [move], ask: bot.ask.bind(bot) })).toEqual(containing(move.commandId));
  });

  test("a reward that is paid twice, wrongly, unasked or never, and a balance below zero", async () => {
    const bot = crowd.bots.find(({ promised }) => promised.size > 0);
    const paid = (await ledgerOf(bot)).find(({ cause }) => bot.promised.has(cause));
    const { cause, coins } = paid;
    const record = { promised: new Map([[cause, bot.promised.get(cause)]]), feats: [], confirmed: [] };
    const problems = (...entries) => {
      let balance = 0;
      const ledger = entries.map((changes) => {
        const entry = { ...paid, ...changes };
        balance += entry.kind === EntryKind.SPEND ? -entry.coins : entry.coins;
        return { ...entry, balanceAfter: balance };
      });
      return compareLedger(record, ledger, balance);
    };
    expect(problems({})).toEqual([]);
    expect(problems({}, {})).toEqual(containing("twice"));
    expect(problems({ coins: coins + 1 })).toEqual(containing(`instead of ${coins}`));
    expect(problems()).toEqual(containing("not in the ledger"));
    const overdraft = { kind: EntryKind.SPEND, coins: coins + 1, cause: "shop:moon" };
    expect(problems({}, overdraft)).toEqual(containing("took the balance to -1", "never promised"));
    expect(compareLedger(record, [{ ...paid, balanceAfter: coins }], 0)).toEqual(containing("adds up to"));
  });

  test("an achievement that a result announced and no ledger has, or that a log has and the wallet never paid", async () => {
    const bot = crowd.bots.find(({ feats }) => feats.size > 0);
    const [feat] = bot.feats;
    const ledger = (await ledgerOf(bot)).filter(({ reason }) => reason !== feat);
    expect(compareLedger(bot, ledger, 0)).toContain(`the achievement ${feat} is in the ledger 0 times`);

    const { earned, paid } = await rewardsInLogs(databaseUrl, WITH_LOGS);
    const { cause } = earned.find(({ playerId, reason }) => playerId === bot.playerId && reason === feat);
    const others = paid.filter((payment) => payment.playerId !== bot.playerId || payment.cause !== cause);
    expect(compareRewards(earned, others).lost).toEqual(containing(cause));
  });

  test("a chat line that is gone or there twice", async () => {
    await query(
      databaseUrl,
      `delete from lobby.chat_lines where id = (select min(id) from lobby.chat_lines where text = 'Line 1');
      insert into lobby.chat_lines select 'copy', scope, channel, position, author_id, signature, text, at_ms
      from lobby.chat_lines where text = 'Line 2' limit 1`,
    );
    const { lost, duplicated } = compareWithLogs(crowd.bots, await tracesInLogs(databaseUrl, WITH_LOGS));
    expect(lost).toEqual(containing('said "Line 1"'));
    expect(duplicated).toEqual(containing('said "Line 2"'));
  });

  test("a read model that differs from its rebuilt copy", async () => {
    const live = "select generation from wallet.projections where is_live and name = 'ledger'";
    const [{ generation }] = await query(databaseUrl, live);
    await query(databaseUrl, `update wallet.read_${generation}_entries set coins = coins + 1`);
    expect(await disagreements(stage.platform)).toContainEqual(expect.stringContaining("wallet, read model ledger"));
  });

  test("any secret of any game, in any answer of any service or in a refusal", () => {
    for (const viewer of surveyed()) {
      const { during, secrets } = viewer.lastSighting;
      expect(secrets).not.toEqual([]);
      for (const method of Object.keys(during)) {
        const { what, text } = viewer.random.pick(secrets);
        // A text in quotes is a whole key or value.
        const told = { [text.startsWith('"') ? JSON.parse(text) : `No, since it is ${text}`]: true };
        const leaks = surveyLeaks({
          ...viewer.lastSighting,
          before: during,
          during: { [method]: { ...during[method], told } },
        });
        expect(leaks).toContainEqual(expect.stringContaining(`${method} gave ${what}`));
      }
    }
  });
});
