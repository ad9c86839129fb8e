import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";
import { toBot } from "../../../test/rules.ts";
import { ANSWER_MS } from "./follow-up.ts";

const VILLAGE = ["ann", "bob", "cat", "dan", "eve", "fay"];
const CAST = { wolf: "LG_STANDARD", host: "VILLAGEOIS", seer: "VAUDOU_VIL", witch: "SORCIERE_VIL" };

/** The first lynch, after a night in which nothing happened. */
function toLynch(bots, seed = "debate") {
  const game = new Game(CAST, { seed }).until("ELECTION");
  for (const name of bots) game.answer(toBot(game.id(name)));
  return game.until("LYNCH");
}

/** What the bots say to these phrases, once they have had their own say. */
function repliesTo(game, ...phrases) {
  const { length } = game.hearBotsOut().says(...phrases).heard;
  return game.hearBotsOut().heard.slice(length);
}
const ballotsAgainst = (game, name) =>
  game
    .close()
    .told("host", "tally")
    .at(-1)
    .totals.find(({ seat }) => seat === name)?.ballots ?? 0;
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);

test("bots have spoken within 32 seconds, and vote after three quarters of the time, saying nothing more", () => {
  const game = toLynch(VILLAGE);
  const openedAtMs = game.play.nowMs;
  const { heard } = game.hearBotsOut();
  expect(heard).toContainEqual(expect.stringMatching(/ask_/));
  expect([game.play.nowMs - openedAtMs <= 32_000, game.view().ready]).toEqual([true, []]);
  while (game.view().ready.length === 0) game.play.whenDue();
  expect([game.play.nowMs - openedAtMs, game.heard]).toEqual([180_000, heard]);
});

test("they vote as soon as they have had their say if every person is ready, and not before", () => {
  const game = toLynch(VILLAGE).ready(...Object.keys(CAST));
  expect(game.step.kind).toBe("STEP_KIND_LYNCH");
  expect(game.hearBotsOut().step.kind).not.toBe("STEP_KIND_LYNCH");
});

test("an accused person has time to answer, though everyone was ready", () => {
  const game = toLynch(VILLAGE).hearBotsOut().ready("host", "seer", "witch").says("wolf accuse host hunch");
  const accusedAtMs = game.play.nowMs;
  expect(game.ready("wolf").step.kind).toBe("STEP_KIND_LYNCH");
  expect(game.hearBotsOut().play.nowMs - accusedAtMs).toBeGreaterThanOrEqual(ANSWER_MS);
  expect(game.step.kind).not.toBe("STEP_KIND_LYNCH");
});

test("a crowd with no reason wins no ballot, and is asked for one; a report wins many", () => {
  const after = (...phrases) =>
    underManyLots(
      (seed) =>
        ballotsAgainst(
          toLynch(VILLAGE, seed)
            .hearBotsOut()
            .says(...phrases),
          "host",
        ),
      12,
    );
  const crowd = ["wolf", "seer", "witch"].map((name) => `${name} accuse host crowd`);
  // Of 72 ballots, a ninth would fall on anyone.
  expect(sum(after(...crowd))).toBeLessThan(16);
  expect(sum(after("seer role vaudou", "seer wolf_among host"))).toBeGreaterThan(30);
  expect(repliesTo(toLynch(["ann"], "quiet"), "witch accuse seer hunch")).toEqual(["ann ask_why witch"]);
});

test("a report counts for little from one who claims a role that learns nothing", () => {
  const after = (role) =>
    underManyLots((seed) => {
      const game = toLynch(VILLAGE, seed).hearBotsOut();
      return ballotsAgainst(game.says(`wolf role ${role}`, "wolf wolf_among host"), "host");
    }, 12);
  expect(sum(after("sorciere")) * 1.5).toBeLessThan(sum(after("vaudou")));
});

test("a bot gives its role when asked twice at most, and a wolf gives a villager's and keeps to it", () => {
  const claims = underManyLots((seed) => {
    const game = toLynch(["wolf", "witch"], seed);
    for (const _ of [1, 2, 3]) repliesTo(game, "host ask_role wolf", "host ask_role witch");
    const roles = game.heard.flatMap((line) => /^wolf (?:role|dispute \w+) (\w+)/.exec(line)?.[1] ?? []);
    expect([new Set(roles).size, game.seat("witch").claimed]).toEqual([1, "FAMILY_SORCIERE"]);
    return roles[0];
  }, 8);
  expect(claims).toContain("villageois");
  expect(claims).not.toContain("loup_garou");
});

test("asked whom it suspects, a bot names its evidence, or admits to having none", () => {
  const game = toLynch(["ann"]);
  expect(repliesTo(game, "host ask_why ann")).toEqual(["ann unsure"]);
  repliesTo(game, "seer role vaudou", "seer wolf_among wolf");
  expect(repliesTo(game, "host ask_why ann")).toEqual(["ann accuse wolf hearsay seer"]);
});

test("the true holder of a role disputes a claim to it, and the others count the cards", () => {
  const game = toLynch(["witch", "ann"]);
  repliesTo(game, "wolf role sorciere");
  expect(game.heard).toContain("witch dispute wolf sorciere");
  expect(repliesTo(game, "host ask_why ann")).toContainEqual(
    expect.stringMatching(/^ann accuse (wolf clash witch|witch clash wolf)$/),
  );
});

test("a claim to a role whose only holder is dead is a lie that hangs", () => {
  const game = new Game(CAST, { seed: "lie" }).night("wolf attack witch");
  for (const name of VILLAGE) game.answer(toBot(game.id(name)));
  expect(game.until("LYNCH").says("wolf role sorciere").close().dead).toEqual(["wolf", "witch"]);
  expect(game.heard).toContainEqual(expect.stringMatching(/(accuse|insist) wolf lie$/));
});

test("a role that nobody disputes answers a weak case, and not a report", () => {
  const weak = toLynch(["ann"]).says("witch withhold");
  expect(weak.hearBotsOut().heard).toContain("ann accuse witch secrecy");
  expect(repliesTo(weak, "witch role sorciere")).toEqual(["ann retract witch"]);

  const strong = toLynch(["ann"]);
  repliesTo(strong, "seer role vaudou", "seer wolf_among wolf");
  expect(repliesTo(strong, "wolf role villageois")).toEqual(["ann insist wolf hearsay seer"]);
});

test("whoever was accused by the night's victim is asked about it", () => {
  const game = new Game(CAST).until("LYNCH").says("witch accuse wolf hunch").night("wolf attack witch");
  game.answer(toBot(game.id("ann")));
  expect(game.until("LYNCH").hearBotsOut().heard).toContain("ann accuse wolf motive witch");
});

test("a bot in a second round pleads before anyone votes", () => {
  const game = toLynch(["ann"]).close(
    "host lynch ann",
    "seer lynch ann",
    "witch lynch bob",
    "wolf lynch bob",
    "cat lynch dan",
  );
  const { length } = game.heard;
  expect(game.step.candidates).toContain(game.id("ann"));
  expect([game.hearBotsOut().heard[length], game.view().ready]).toEqual([
    expect.stringMatching(/^ann (role|innocent)/),
    [],
  ]);
});
