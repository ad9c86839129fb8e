import { Difficulty, Twist } from "@orrery/protocol/territory/v1/play";
import { describe, expect, test } from "vitest";
import { collector } from "./collector/collector.ts";
import { masteryScore, terms } from "./games.ts";
import { AT_REST } from "./inputs.ts";
import { maze } from "./maze/maze.ts";
import { mirrored } from "./maze/twists.ts";
import { scriptedInputs } from "./players/index.ts";
import { replay } from "./replay.ts";
import { sentinel } from "./sentinel/sentinel.ts";
import { METRE } from "./sentinel/twists.ts";
import { GAMES, RULES_VERSION, TOP_LEVEL } from "./setup.ts";
import { hold, RIGHT, setupOf, UP } from "./setups.fixtures.ts";
import { TWISTS } from "./twists.ts";

const { EASY, NORMAL, HARD } = Difficulty;
const played = (setup, style = "skilled") => replay(setup, scriptedInputs(setup, style));

describe.each(GAMES)("%s", (game) => {
  test.each(TWISTS)("with %s, skill passes the hardest run and masters Normal, where luck fails", (twist) => {
    const hardest = played(setupOf(game, { twist, difficulty: HARD, level: TOP_LEVEL }));
    expect(hardest.passed).toBe(true);
    expect(hardest.score.total).toBeLessThanOrEqual(terms(game, HARD, TOP_LEVEL, twist).highestScore);
    expect(played(setupOf(game, { twist })).score.total).toBeGreaterThanOrEqual(masteryScore(game));
    expect(terms(game, EASY, TOP_LEVEL, twist).highestScore).toBeLessThan(masteryScore(game));
    for (const style of ["idle", "random"]) expect(played(setupOf(game, { twist }), style).passed).toBe(false);
  });

  test("one seed plays out otherwise under each twist, and under none", () => {
    const outcomes = [undefined, ...TWISTS].map((twist) => JSON.stringify(played(setupOf(game, { twist }))));
    expect(new Set(outcomes).size).toBe(7);
  });
});

test("a perfect Easy maze takes twenty seconds or so, in three waves", () => {
  const seconds = TWISTS.map((twist) => played(setupOf("maze", { twist, difficulty: EASY })).playedMs / 1000);
  expect(Math.min(...seconds)).toBeGreaterThan(17);
  expect(maze.start(setupOf("maze", { twist: Twist.TIDE, difficulty: EASY })).orbs.size).toBe(6);
});

test("in the maze an echo gathers orbs, and on ice the player slides on to a wall", () => {
  const echoed = maze.start(setupOf("maze", { twist: Twist.ECHO }));
  echoed.orbs.add(mirrored(echoed.layout, echoed.player.cell));
  hold(maze, echoed, AT_REST);
  expect(echoed.done).toBe(1);

  const icy = maze.start(setupOf("maze", { twist: Twist.ICE }));
  const { layout, player } = icy;
  const start = [...Array(layout.size).keys()].find((cell) => [0, 1, 2].every((on) => layout.isOpen(cell + on, 1)));
  player.cell = start;
  hold(maze, icy, RIGHT);
  hold(maze, icy, AT_REST, 110);
  expect([player.cell - start >= 3, layout.isOpen(player.cell, 1)]).toEqual([true, false]);
});

test("a thicket hides a runner, and a wave washes back only one who moves", () => {
  const mistakesAt = (metres) => {
    const run = Object.assign(sentinel.start(setupOf("sentinel", { twist: Twist.FOREST })), {
      distance: metres * METRE,
    });
    run.gaze = { phase: "watching", ticks: 60, elapsed: 0, isFeint: false };
    hold(sentinel, run, UP, 30);
    return run.mistakes;
  };
  expect([mistakesAt(5), mistakesAt(12)]).toEqual([1, 0]);
  const metresAfter = (input) => {
    const run = Object.assign(sentinel.start(setupOf("sentinel", { twist: Twist.TIDE })), {
      tick: 410,
      distance: 7 * METRE,
    });
    hold(sentinel, run, input, 12);
    return [run.done, run.mistakes];
  };
  expect([metresAfter(AT_REST), metresAfter(UP)]).toEqual([
    [7, 0],
    [3, 0],
  ]);
});

test("a gust moves a ship at rest", () => {
  const run = collector.start(setupOf("collector", { twist: Twist.SAND }));
  const { x } = run.ship;
  hold(collector, run, AT_REST, 180);
  expect(run.ship.x).toBeGreaterThan(x);
});

test.each(GAMES)("a spare life lets a run of the %s go on, and changes nothing before it is needed", (game) => {
  const setup = setupOf(game, { twist: Twist.TIDE, difficulty: HARD });
  const inputs = scriptedInputs(setup, "random");
  expect(replay({ ...setup, spareLives: 1 }, inputs)).toEqual(replay(setup, inputs));
  expect([played(setup, "random").mistakes, played({ ...setup, spareLives: 1 }, "random").mistakes]).toEqual([3, 4]);
});

// Runs wait on devices that are offline. If this changes, raise RULES_VERSION with it.
test("this version of the twists keeps its outcomes", () => {
  const scores = (game) => TWISTS.map((twist) => played(setupOf(game, { twist, difficulty: NORMAL, level: 7 })));
  const summaries = GAMES.map((game) =>
    scores(game)
      .map(({ score, ticks }) => `${score.total} in ${ticks}`)
      .join(", "),
  );
  expect([RULES_VERSION, ...summaries]).toMatchInlineSnapshot(`
    [
      2,
      "704 in 1520, 552 in 1680, 545 in 2080, 660 in 1943, 632 in 2980, 704 in 1342",
      "644 in 2737, 668 in 2176, 630 in 3073, 677 in 1959, 660 in 2357, 669 in 2152",
      "714 in 1511, 684 in 1785, 684 in 1504, 674 in 1422, 714 in 1788, 694 in 1572",
    ]
  `);
});
