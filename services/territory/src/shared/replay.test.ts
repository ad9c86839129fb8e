import { Difficulty } from "@orrery/protocol/territory/v1/play";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { masteryScore, SIMULATIONS, terms } from "./games.ts";
import { MAX_INPUT_BYTES } from "./inputs.ts";
import { scriptedInputs } from "./players/index.ts";
import { replay } from "./replay.ts";
import { GAMES, TOP_LEVEL } from "./setup.ts";
import { setupOf } from "./setups.fixtures.ts";

const { EASY, NORMAL, HARD } = Difficulty;
const SEEDS = ["a", "b"];
const played = (setup, style) => replay(setup, scriptedInputs(setup, style));

describe.each(GAMES)("%s", (game) => {
  test.each([1, TOP_LEVEL])("a skilled player passes every difficulty at level %i, within its terms", (level) => {
    for (const difficulty of [EASY, NORMAL, HARD]) {
      const { highestScore, limitMs } = terms(game, difficulty, level);
      expect((limitMs * 60) / 1000).toBeLessThanOrEqual(MAX_INPUT_BYTES);
      for (const seed of SEEDS) {
        const { passed, score } = played(setupOf(game, { seed, difficulty, level }), "skilled");
        expect(passed, `${difficulty}, seed ${seed}`).toBe(true);
        expect(score.total).toBeLessThanOrEqual(highestScore);
        expect(score.total).toBe(score.base + score.timeBonus + score.streakBonus + score.perfectBonus);
      }
    }
  });

  test.each(["idle", "random"])("%s input fails Normal, and earns no bonus for time or a perfect run", (style) => {
    for (const seed of SEEDS) {
      const outcome = played(setupOf(game, { seed }), style);
      expect(outcome).toMatchObject({ passed: false, score: { timeBonus: 0, perfectBonus: 0 } });
    }
  });

  test("a good run on Normal masters it, and Easy cannot", () => {
    expect(played(setupOf(game), "skilled").score.total).toBeGreaterThanOrEqual(masteryScore(game));
    expect(terms(game, EASY, TOP_LEVEL).highestScore).toBeLessThan(masteryScore(game));
  });

  test("each level changes the rules, up to the top one", () => {
    const at = (level) => SIMULATIONS[game].rules(NORMAL, level);
    for (let level = 2; level <= TOP_LEVEL; level++) expect(at(level)).not.toEqual(at(level - 1));
    expect(at(500)).toEqual(at(TOP_LEVEL));
  });

  test("a winning run is worth nothing on another seed, cut short or with more after its end", () => {
    const setup = setupOf(game, { difficulty: HARD });
    const inputs = scriptedInputs(setup, "skilled");
    expect(replay({ ...setup, compass: true }, inputs)).toEqual(replay(setup, inputs));
    expect(replay({ ...setup, seed: "another" }, inputs).passed).not.toBe(true);
    expect(replay(setup, inputs.slice(0, -1)).passed).toBe(false);
    expect(replay(setup, Uint8Array.from([...inputs, 40]))).toEqual({ problem: "past_the_end" });
  });

  test("any bytes give an outcome in whole numbers, or a named problem", async () => {
    const property = fc.property(fc.uint8Array({ maxLength: 150, size: "max" }), (bytes) => {
      const outcome = replay(setupOf(game), bytes);
      if ("problem" in outcome) expect(["malformed", "past_the_end"]).toContain(outcome.problem);
      else expect([outcome.ticks, outcome.done, ...Object.values(outcome.score)].every(Number.isInteger)).toBe(true);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

test("inputs that are too long, or begin with a repeat, are refused", () => {
  expect(replay(setupOf("maze"), new Uint8Array(MAX_INPUT_BYTES + 1))).toEqual({ problem: "too_large" });
  expect(replay(setupOf("maze"), Uint8Array.of(200))).toEqual({ problem: "malformed" });
});

// Runs of 0.1.0 may still wait on devices that are offline.
test("with no twist, the games keep the outcomes of version 1", () => {
  const summaries = GAMES.flatMap((game) =>
    ["skilled", "random"].map((style) => {
      const { ticks, score } = played(setupOf(game, { difficulty: HARD, level: 7 }), style);
      return `${game}, ${style}: ${score.total} in ${ticks}`;
    }),
  );
  expect(summaries).toMatchInlineSnapshot(`
    [
      "maze, skilled: 1142 in 3088",
      "maze, random: 100 in 1042",
      "sentinel, skilled: 1153 in 3229",
      "sentinel, random: 70 in 784",
      "collector, skilled: 1264 in 2326",
      "collector, random: 381 in 2579",
    ]
  `);
});
