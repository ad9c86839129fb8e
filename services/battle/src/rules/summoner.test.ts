import { Artifact } from "@orrery/protocol/battle/v1/artifacts";
import { RunSummary, StartRunRequest } from "@orrery/protocol/battle/v1/battle";
import { Attribute } from "@orrery/protocol/battle/v1/cards";
import { Outcome } from "@orrery/protocol/battle/v1/log";
import { RunMode } from "@orrery/protocol/battle/v1/run";
import { scenario } from "@orrery/testkit";
import { expect, test } from "vitest";
import { CONTENT } from "../../test/arena.ts";
import { dailyTerms, dayRules, pairOfDay } from "./daily.ts";
import { cardPool } from "./journey/offers.ts";
import { startTable } from "./run.ts";
import { typedSeed } from "./seed.ts";
import { NO_RUN } from "./state.ts";
import { summonerRules } from "./summoner.ts";
import { compendiumView, homeView } from "./views/home.ts";

const { FIRE, DARK } = Attribute;
const summoner = () => scenario(summonerRules, { content: CONTENT });

function claim(request = {}, more = {}) {
  const full = StartRunRequest.create({ attributes: more.daily ? [] : [FIRE, DARK], ...request });
  return {
    type: "ClaimRun",
    runId: "run",
    playerId: "ada",
    hasPassword: true,
    contentHash: "hash",
    request: full,
    ...more,
  };
}

function end(outcome, seen = {}, summary = {}) {
  return {
    type: "RecordRun",
    summary: RunSummary.create({ runId: "run", outcome, ...summary }),
    seen: { seenCards: [], seenRelics: [], seenEnemies: [], ...seen },
  };
}

const daily = (day, more = {}) => claim({}, { daily: { day, seed: "secret", ...dailyTerms(day, CONTENT) }, ...more });

test("a player has one run at a time", () => {
  const player = summoner().after(claim()).when(claim()).thenRefused("run_in_progress");
  player.after(end(Outcome.ABANDONED)).when(claim()).thenEvents({ type: "RunClaimed" });
});

test.each([
  [{ attributes: [FIRE] }, "invalid_attributes"],
  [{ attributes: [FIRE, FIRE] }, "invalid_attributes"],
  [{ attributes: [FIRE, Attribute.UNSPECIFIED] }, "invalid_attributes"],
  [{ difficulty: 6 }, "invalid_difficulty"],
  [{ difficulty: 2 }, "difficulty_locked"],
  [{ seed: "x".repeat(65) }, "invalid_seed"],
  [{ seed: "a\0b" }, "invalid_seed"],
  [{ startingRelic: "sextant" }, "relic_not_owned"],
])("a run cannot start with %j", (request, code) => {
  summoner().when(claim(request)).thenRefused(code);
});

test("each of the five difficulties is opened by a standard victory at the one before", () => {
  const player = summoner().after(
    claim(),
    end(Outcome.DEFEAT),
    claim({ seed: "easy" }),
    end(Outcome.VICTORY),
    claim({ setId: "mine" }),
    end(Outcome.VICTORY),
  );
  expect(player.state.unlocked).toBe(1);
  const opened = [1, 1, 2, 3, 4, 5].map(
    (difficulty) => player.after(claim({ difficulty }), end(Outcome.VICTORY)).state.unlocked,
  );
  expect(opened).toEqual([2, 2, 3, 4, 5, 5]);
});

test("a run is recorded once, and adds what it met to the compendium", () => {
  const ending = end(
    Outcome.DEFEAT,
    { seenCards: ["kindle", "set:1"], seenEnemies: ["bog-toad"] },
    { mode: RunMode.STANDARD, score: 70 },
  );
  const { state } = summoner().after(claim(), ending, ending);
  expect(state).toMatchObject({ runs: 1, bestScore: 70, seenCards: ["kindle"], seenEnemies: ["bog-toad"] });
});

test("a typed seed is kept only as a code, which gives the same run again", () => {
  const { active } = summoner().after(claim({ seed: " My birthday " })).state;
  expect(active).toMatchObject({ mode: RunMode.UNRANKED, seed: expect.stringMatching(/^(\w{4}-){3}\w{4}$/) });
  expect(["mybirthday", active.seed.toLowerCase(), active.seed.replaceAll("-", " ")].map(typedSeed)).toEqual(
    Array(3).fill(active.seed),
  );
  expect(typedSeed("誕生日")).not.toBe(active.seed);
});

test("bought borders and earned relics come into a standard run, and not into the daily one", () => {
  const player = summoner().after(
    { type: "GrantBorder", itemId: "card-border-fire" },
    { type: "GrantStartingRelic", artifact: Artifact.EYE },
  );
  expect(player.after(claim({ startingRelic: "artifact-eye" })).state.active).toMatchObject({
    golden: [FIRE],
    startingRelic: "artifact-eye",
  });
  player
    .after(end(Outcome.DEFEAT))
    .when(claim({ startingRelic: "artifact-eye" }, { daily: { day: 15, seed: "secret" } }))
    .thenRefused("invalid_daily");
  expect(player.after(daily(15)).state.active).toMatchObject({
    attributes: [FIRE, Attribute.WATER],
    golden: [],
    startingRelic: "",
    seed: "secret",
  });
});

test("each artifact gives a relic of its own, once, however many worlds it is assembled in", () => {
  const grants = Object.values(Artifact)
    .filter((artifact) => artifact !== Artifact.UNSPECIFIED)
    .map((artifact) => ({ type: "GrantStartingRelic", artifact }));
  const { state } = summoner().after(...grants, ...grants);
  expect(state.startingRelics).toEqual(["artifact-codex", "artifact-eye", "artifact-compass"]);
});

test("only the first try of a day, by an account with a password, is for the leaderboard", () => {
  const player = summoner();
  const tries = [daily(1), daily(1), daily(2, { hasPassword: false }), daily(2), daily(3)].map((command) => {
    const { contender } = player.after(command).state.active;
    player.after(end(Outcome.ABANDONED));
    return contender;
  });
  expect(tries).toEqual([true, false, false, false, true]);
});

test("a day keeps its first seed and content, and the pairs all come round", () => {
  const day = scenario(dayRules).after({ type: "OpenDay", contentHash: "first" });
  day.when({ type: "OpenDay", contentHash: "second" }).thenEvents();
  expect(day.state).toEqual({ seed: expect.stringMatching(/^[0-9a-f]{32}$/), contentHash: "first" });
  expect(new Set(Array.from({ length: 15 }, (_, index) => pairOfDay(index))).size).toBe(15);
});

const scoring = (...scores) =>
  summoner().after(...scores.flatMap((score) => [claim(), end(Outcome.DEFEAT, {}, { score })]));
const offered = (player, command) =>
  cardPool(startTable(player.after(command).state.active, CONTENT)).map(({ key }) => key);

test("the scores of runs add up to unlock cards and starting relics, and home shows what is new and what is next", () => {
  expect(offered(scoring(49), claim())).not.toContain("cinder-fox");
  expect(offered(scoring(49, 1), claim())).toContain("cinder-fox");
  scoring(199)
    .when(claim({ startingRelic: "pocket-sundial" }))
    .thenRefused("relic_not_owned");
  scoring(200)
    .when(claim({ startingRelic: "pocket-sundial" }))
    .thenEvents({ type: "RunClaimed" });

  const { state } = scoring(60, 400);
  expect(homeView(state, CONTENT, [], 0)).toMatchObject({
    renown: 460,
    startingRelics: [{ key: "pocket-sundial" }],
    latestUnlocks: [{ renown: 200 }, { renown: 450 }],
    nextUnlock: { renown: 850, previousRenown: 450, relic: { key: "loaded-dice" } },
  });
  const { lockedCards } = compendiumView(state, NO_RUN, CONTENT);
  expect([lockedCards["cinder-fox"], lockedCards.cutthroat]).toEqual([undefined, 1400]);
  expect(homeView(scoring(99_999).state, CONTENT, [], 0).nextUnlock).toBeUndefined();
});

test("a daily run, and a run from a seed, offer the same cards to a newcomer and to a veteran", () => {
  expect(offered(scoring(), daily(15))).toContain("magma-sleeper");
  expect(offered(scoring(), daily(15))).toEqual(offered(scoring(99_999), daily(15)));
  const player = scoring(60);
  const original = offered(player, claim());
  for (const friend of [scoring(), scoring(99_999)])
    expect(offered(friend, claim({ seed: player.state.active.seed }))).toEqual(original);
});

test.each(CONTENT.unlocks.flatMap(({ relic }) => relic ?? []))("a run starts with %s", (startingRelic) => {
  const { active } = scoring(99_999).after(claim({ startingRelic })).state;
  expect(startTable(active, CONTENT).run.relics).toEqual([startingRelic]);
});
