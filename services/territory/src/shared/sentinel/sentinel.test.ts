import { Difficulty } from "@orrery/protocol/territory/v1/play";
import { expect, test } from "vitest";
import { AT_REST } from "../inputs.ts";
import { TOP_LEVEL } from "../setup.ts";
import { hold, setupOf, UP } from "../setups.fixtures.ts";
import { sentinel } from "./sentinel.ts";

const hardest = (seed) => sentinel.start(setupOf("sentinel", { seed, difficulty: Difficulty.HARD, level: TOP_LEVEL }));

test("whoever stops within 0.65 s of a warning is never seen, even on the hardest run", () => {
  for (const seed of ["a", "b", "c", "d"]) {
    const run = hardest(seed);
    while (!run.ending) {
      const { phase, elapsed } = run.gaze;
      hold(sentinel, run, phase === "away" || (phase === "turning" && elapsed < 39) ? UP : AT_REST);
    }
    expect(run).toMatchObject({ ending: "passed", mistakes: 0, bestCombo: 10 });
  }
});

test("running on costs one strike for each look, and some ground; the third ends the run", () => {
  const run = sentinel.start(setupOf("sentinel"));
  while (run.gaze.phase !== "watching") hold(sentinel, run, UP);
  const reached = run.distance;
  while (run.gaze.phase === "watching") hold(sentinel, run, UP);
  expect(run).toMatchObject({ mistakes: 1, combo: 0 });
  expect(run.distance).toBeLessThan(reached);
  hold(sentinel, run, UP, 5000);
  expect(run).toMatchObject({ mistakes: 3, ending: "out_of_lives" });
});

test("the sentinel sometimes feints, but never twice in a row", () => {
  const run = hardest("a");
  const turns = new Set();
  while (!run.ending) {
    hold(sentinel, run, AT_REST);
    if (run.gaze.phase === "turning") turns.add(run.gaze);
  }
  const pattern = [...turns].map(({ isFeint }) => (isFeint ? "f" : "T")).join("");
  expect(pattern).toContain("fT");
  expect(pattern).not.toContain("ff");
  expect(run.ending).toBe("out_of_time");
});
