import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";

const cast = { wolf: "LG_STANDARD", seer: "VAUDOU_VIL" };
const allBut = (game, ...away) => game.names.filter((name) => !away.includes(name) && game.seat(name).alive);
const absent = (game) => game.names.filter((name) => game.seat(name).absent);

/** How long the open step lasts when all the others are ready at once. */
function secondsWithout(game, ...away) {
  const [{ number }, openedAtMs] = [game.step, game.play.nowMs];
  game.ready(...allBut(game, ...away));
  while (game.step.number === number) game.play.whenDue();
  return (game.play.nowMs - openedAtMs) / 1000;
}

function afterMissedElection(name) {
  const game = new Game(cast).night();
  secondsWithout(game, name);
  return game;
}

test.each(["wolf", "seer", "ann"])("%s, absent, costs one vote's timer and then a quarter of each", (name) => {
  const game = new Game(cast).night();
  expect([1, 2, 3].map(() => secondsWithout(game, name))).toEqual([90, 60, 15]);
});

test("doing nothing at night marks nobody, nor does a vote that was too short for half of the table", () => {
  const game = new Game(cast);
  secondsWithout(game, "wolf");
  expect(absent(game)).toEqual([]);
  secondsWithout(game, "ann", "bob", "cat", "dan");
  expect(absent(game)).toEqual([]);
});

test("someone alone with bots keeps nobody waiting, and is never hurried", () => {
  const game = new Game(cast, { bots: ["wolf", "seer", "bob", "cat", "dan", "eve", "fay"], seed: "alone" });
  expect(absent(game.until("LYNCH"))).toEqual([]);
});

test("being ready in a vote ends an absence", () => {
  const game = afterMissedElection("ann");
  expect(absent(game)).toEqual(["ann"]);
  expect([secondsWithout(game), absent(game)]).toEqual([0, []]);
});

test("a night lasts as long, and looks the same, whether or not the absent one came back for it", () => {
  const [away, back] = [["seer"], []].map((missing) => {
    const game = afterMissedElection("seer").until("NIGHT_ACTIONS");
    return [secondsWithout(game, ...missing), game.view()];
  });
  expect(back).toEqual(away);
});

test("an absent player who has begun to choose is waited for", () => {
  const game = afterMissedElection("seer").until("NIGHT_ACTIONS").does("seer probe ann bob");
  expect(secondsWithout(game, "seer")).toBe(70);
});

test("an absent pack still kills, unless it comes back to pass", () => {
  expect(afterMissedElection("wolf").night().dead).toHaveLength(1);
  expect(afterMissedElection("wolf").night("wolf").dead).toEqual([]);
});

const withTwilight = () => new Game({ ...cast, pol: "POLITICIEN" }).night();

test("a step in which everyone is ready closes when a phrase ends the last absence", () => {
  const game = withTwilight();
  secondsWithout(game, "ann");
  game.until("TWILIGHT").ready(...allBut(game));
  expect([game.step.kind, absent(game)]).toEqual(["STEP_KIND_TWILIGHT", ["ann"]]);
  expect(game.says("ann innocent").step.kind).toBe("STEP_KIND_NIGHT_ACTIONS");
});

test("whoever spoke before a pause is not absent after it", () => {
  const game = new Game(cast).night().says("ann innocent");
  game.order("PauseMatch");
  game.play.whenDue();
  secondsWithout(game, "ann", "bob");
  expect(absent(game)).toEqual(["bob"]);
});

test("listening to a plea until its end marks nobody", () => {
  const game = withTwilight().until("TWILIGHT").close("pol motion defense").vote("ann lynch eve", "eve lynch dan");
  expect(game.step.plea).toBe(true);
  secondsWithout(game, "ann");
  expect(absent(game)).toEqual([]);
});
