import { query } from "@orrery/local";
import { Chat, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, Role, TableSettings } from "@orrery/protocol/deduction/v1/table";
import { EntryKind } from "@orrery/protocol/wallet/v1/wallet";
import { afterAll, describe, expect, test } from "vitest";
import { battleLeaks } from "../../services/battle/test/leaks.ts";
import { deductionLeaks } from "../../services/deduction/test/leaks.ts";
import { runesLeaks } from "../../services/runes/test/leaks.ts";
import { quizLeaks } from "../../services/territory/test/leaks.ts";
import { compareLedger, ledgerOf, lostCommands } from "../crowd/audit.ts";
import { startCrowd } from "../crowd/crowd.ts";
import { surveyLeaks } from "../crowd/leaks/surveys.ts";
import { FAULTS } from "./faults.ts";
import { compareWithLogs, tracesInLogs } from "./logs.ts";
import { describeReport } from "./report.ts";
import { disagreements, soak } from "./soak.ts";
import { startStage } from "./stage.ts";

const stage = await startStage();
const crowd = startCrowd({ urls: stage.urls, thinkMs: 100 });
afterAll(async () => {
  crowd[Symbol.dispose]();
  await stage[Symbol.asyncDispose]();
});
const { databaseUrl } = stage.platform.servers;
const [fighter, ...others] = crowd.bots;
const [villagers, mages, hunter] = [others.slice(0, 6), others.slice(6, 8), others[8]];
const onlookers = others.slice(9);

const brief = (kind, service?, replica?) => ({ kind, service, replica, lastsMs: 400, delayMs: 30 });
const ROUNDS = [
  [brief("delay clients"), brief("delay postgres"), brief("delay nats"), brief("freeze gateway", "gateway", 1)],
  [{ ...brief("kill service", "deduction", 0), lastsMs: 0 }],
  [brief("mute postgres"), brief("wipe nats"), brief("cut clients")],
  [brief("mute clients"), brief("cut nats"), brief("freeze service", "runes", 0), brief("kill gateway", "gateway", 0)],
  [brief("cut postgres"), brief("mute nats")],
  [brief("crash postgres")],
];

test("every promise holds in all four games through one fault of each kind", async () => {
  const report = await soak(stage, crowd, { rounds: ROUNDS, calmMs: 400 });
  expect(report.findings).toEqual({ lost: [], duplicated: [], violations: [] });
  expect(Object.keys(report.faultsByKind)).toEqual(Object.keys(FAULTS).toSorted());
  expect(Math.min(...Object.values(report.matches))).toBeGreaterThan(0);
  expect(report.recoveries).toMatchObject([{ after: "one replica died", service: "deduction", count: 1 }]);
  expect(describeReport({ ...report, seed: "short", seconds: 0 })).toMatch(/\| wallet\.1 +\| 1 /);
}, 240_000);

const containing = (...texts) => texts.map((text) => expect.stringContaining(text));

describe("the checks catch", () => {
  test("a move that is gone from the log, one that is there twice, and a match that never ended", async () => {
    const { runId } = fighter.confirmed[0].answer;
    const { matchId } = mages[0].confirmed.find(({ method }) => method === "choose").request;
    await query(
      databaseUrl,
      `set session_replication_role = replica;
      update battle.events set type = 'Gone' where stream = 'battle.run.${runId}' and (version = 2 or type = 'RunEnded');
      insert into runes.events (position, stream, version, type, data, at_ms)
      select -1, stream, -1, type, data, at_ms from runes.events
      where stream = 'runes.match.${matchId}' and type = 'ChoiceMade' limit 1`,
    );
    expect(compareWithLogs(crowd.bots, await tracesInLogs(databaseUrl))).toEqual({
      lost: containing(`a move in run ${runId}`),
      duplicated: containing(matchId),
      unended: containing(`run ${runId} ended`),
    });
    await query(
      databaseUrl,
      `set session_replication_role = replica;
      update battle.events set type = case version when 2 then 'MoveMade' else 'RunEnded' end where type = 'Gone';
      delete from runes.events where position = -1`,
    );
  });

  test("a command whose receipt is gone", async () => {
    fighter.confirmed.splice(2);
    const { commandId } = fighter.confirmed[1];
    await query(databaseUrl, "delete from battle.receipts where command_id = $1", [commandId]);
    expect(await lostCommands(fighter)).toEqual(containing(commandId));
  });

  test("a reward that is paid twice, wrongly, unasked or never, and a balance below zero", async () => {
    const bot = crowd.bots.find(({ promised }) => promised.size > 0);
    const paid = (await ledgerOf(bot)).find(({ cause }) => bot.promised.has(cause));
    const { cause, coins } = paid;
    const record = { promised: new Map([[cause, bot.promised.get(cause)]]), confirmed: [] };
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

  test("a read model that differs from its rebuilt copy", async () => {
    const live = "select generation from wallet.projections where is_live and name = 'ledger'";
    const [{ generation }] = await query(databaseUrl, live);
    await query(databaseUrl, `update wallet.read_${generation}_entries set coins = coins + 1`);
    expect(await disagreements(stage.platform)).toContainEqual(expect.stringContaining("wallet, read model ledger"));
  });

  /** What the search finds in a bot's real match once `leak` has changed what it was sent. */
  function found(leaksIn, { lastMatch }, leak) {
    const match = structuredClone({ ...lastMatch, views: lastMatch.views?.slice(0, 30) });
    leak(match);
    return [...new Set(leaksIn(match))];
  }

  test("a deck's order and a run's seed", () => {
    const reorder = ({ views }) => views.find(({ combat }) => combat?.deck.length > 1).combat.deck.reverse();
    expect(found(battleLeaks, fighter, reorder)).toEqual(containing("deck"));
    const tell = ({ views, result }) => Object.assign(views[0], { runId: result.seed });
    expect(found(battleLeaks, fighter, tell)).toEqual(containing("seed"));
  });

  test("a rival's sealed choice, or its effect", () => {
    const show = ({ views, choices }) => Object.assign(views[0], { choice: { ...choices.get(1), spellId: "other" } });
    expect(found(runesLeaks, mages[0], show)).toEqual(containing("another's choice"));
    const move = ({ views }) => views.push({ ...views[0], arena: { ...views[0].arena, mages: [] } });
    expect(found(runesLeaks, mages[0], move)).toEqual(containing("changed the arena"));
    const report = ({ views }) => views[0].arena.journal.push({ turn: 1 });
    expect(found(runesLeaks, mages[0], report)).toContainEqual(expect.stringContaining("was told"));
  });

  test("an answer key before its answer", () => {
    const key = ({ sent, marked }) => sent[0].quiz.marked.push(marked[0]);
    expect(found(quizLeaks, hunter, key)).toEqual(containing("before its answer"));
    const peek = ({ sent, marked }) => Object.assign(sent[0].quiz, { topic: marked.at(-1).text });
    expect(found(quizLeaks, hunter, peek)).toEqual(containing("before its turn"));
  });

  test.each([
    ["role card", (view, wolf) => Object.assign(view.me, { card: wolf.card })],
    ["the card of seat", (view, wolf) => Object.assign(view.seats[wolf.seat], { card: wolf.card })],
    ["allies", (view, wolf) => view.me.allies.push(wolf.seat)],
    ["chat", (view) => view.chats.push({ chat: Chat.PACK })],
    ["choice", (view, { seat }) => view.prompt.allyChoices.push({ seat, action: { power: Power.ATTACK } })],
    ["ready", (view, wolf) => view.ready.push(wolf.seat)],
    ["meant for others", (view, _, told) => view.journal.push(told.find(({ entry }) => entry.secret).entry)],
  ])("a villager who is sent a secret: %s", (words, leak) => {
    const inCamp = (camp) => villagers.find(({ lastMatch }) => lastMatch.views[0].me.card.camp === camp);
    const leaks = found(deductionLeaks, inCamp(Camp.VILLAGE), ({ views: [view], account }) => {
      const told = account.chapters.flatMap(({ entries }) => entries).filter(({ audience }) => audience.length === 0);
      leak(view, inCamp(Camp.WOLVES).lastMatch.views[0].me, told);
    });
    expect(leaks).toEqual(containing(words));
  });

  const typed = (channel, lines = []) => ({ heard: [{ step: 1, channels: [{ channel, latest: { lines } }] }] });
  test.each([
    ["lines of the dead", typed("dead")],
    ["another camp's typed lines", typed("pack")],
    ["who typed", typed("tavern", [{ authorId: "someone" }])],
    ["the room's", { spokeInRoom: true }],
  ])("a villager's typed chats that give away %s", (words, fields) => {
    const villager = villagers.find(({ lastMatch }) => lastMatch.views[0].me.card.camp === Camp.VILLAGE);
    expect(found(deductionLeaks, villager, (match) => Object.assign(match, fields))).toEqual(containing(words));
  });

  test("a bot's words that name the Meneur, or their speaker", () => {
    const leaks = found(deductionLeaks, villagers[0], ({ views: [view], account }) => {
      const seats = [account.dealt.push(Role.MENEUR) - 1];
      view.chats.push({ chat: Chat.SECT, lines: [{ signature: { seat: 0 }, statement: { seats } }] });
    });
    expect(leaks).toEqual(expect.arrayContaining(containing("the Meneur's name", "who said")));
  });

  /** The same for all that a viewer read from every service. */
  function surveyed({ lastSighting }, leak) {
    const sighting = structuredClone(lastSighting);
    leak(sighting.during, sighting);
    return surveyLeaks(sighting);
  }

  test("any secret of any game, in any answer of any service or in a refusal", () => {
    for (const viewer of [fighter, villagers[5], mages[1], hunter, ...onlookers]) {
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

  test("a survey that reaches nothing", () => {
    expect(villagers[5].lastSighting.during).toMatchObject({
      "lobby GetRoom": { room: { settingsSeen: "SETTINGS_SEEN_PART" } },
      "lobby ListRooms": { mine: [{}] },
      "deduction GetChatHistory tavern": { page: {} },
      "deduction GetReplay": { code: "replay_not_found" },
      export: { services: { deduction: {} } },
    });
    expect(fighter.lastSighting.during["battle GetRun"].run.runId).toBeDefined();
    expect(mages[1].lastSighting.during["runes GetMatch"].arena.turn).toBe(1);
    expect(hunter.lastSighting.during["territory GetJourney"].attempt.quiz).toBeDefined();
  });

  const settings = Buffer.from(TableSettings.encode(TableSettings.create({ deck: [Role.CHASSEUR_LG] })).finish());
  test.each([
    [
      "the card ROLE_CHASSEUR_LG",
      (seen) => Object.assign(seen["lobby GetRoom"].room, { settings: settings.toString("base64") }),
    ],
    ["the hidden wolf", (seen) => Object.assign(seen["deduction GetCatalogue"].presets[0], { deck: [Role.GARDE_LG] })],
    ["a replay", (seen) => Object.assign(seen["deduction GetReplay"], { page: {} })],
    ["its result", (seen, { matchId }) => Object.assign(seen["lobby ListMatches"], { matches: [{ matchId }] })],
  ])("a spectator who is given %s", (words, leak) => {
    expect(surveyed(onlookers[1], leak)).toContainEqual(expect.stringContaining(words));
  });
});
