import { Action } from "@orrery/protocol/deduction/v1/play";
import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";
import { lycantyr } from "../../test/rules.ts";
import { clock } from "./clock.ts";
import { MAX_CHOICES_PER_STEP } from "./moves.ts";

const cast = { wolf: "LG_STANDARD" };
const everyStep = { ...cast, witch: "SORCIERE_VIL", orator: "POLITICIEN" };

test("play starts with night 1, and goes through every step that someone might act in", () => {
  const game = new Game(everyStep).dusk();
  expect(game.step).toMatchObject({ kind: "STEP_KIND_NIGHT_REACTIONS", day: 1 });
  game.close().close("ann elect bob", "bob elect ann").close().close("ann lynch bob", "bob lynch ann").close().close();
  const steps = [...game.play.state.closed.map(({ step }) => step), game.step];
  expect(steps.map(({ day, kind }) => `${day} ${kind.replace("STEP_KIND_", "")}`)).toEqual([
    "1 NIGHT_ACTIONS",
    "1 NIGHT_REACTIONS",
    "1 ELECTION",
    "1 ELECTION_ROUND_2",
    "1 LYNCH",
    "1 LYNCH_ROUND_2",
    "1 TWILIGHT",
    "2 NIGHT_ACTIONS",
  ]);
});

test("a choice can be changed or withdrawn until its step closes", () => {
  expect(new Game(cast).does("wolf attack ann").night("wolf attack bob").dead).toEqual(["bob"]);
  expect(new Game(cast).does("wolf attack ann").night("wolf").dead).toEqual([]);
});

test("a step closes as soon as everyone who seems alive is ready", () => {
  const game = new Game(cast)
    .night("wolf attack ann")
    .ready("wolf", "bob", "cat", "dan", "eve")
    .does("wolf")
    .ready("fay");
  expect(game.step.kind).toBe("STEP_KIND_ELECTION");
  expect(game.ready("wolf").step.kind).toBe("STEP_KIND_LYNCH");
});

test("who is ready is shown by day, and not at night or at twilight", () => {
  const game = new Game(everyStep);
  const shown = ["NIGHT_ACTIONS", "NIGHT_REACTIONS", "ELECTION", "LYNCH", "TWILIGHT"].map(
    (kind) => game.until(kind).ready("ann").view("bob").ready,
  );
  expect(shown).toEqual([[], [], ["ann"], ["ann"], []]);
});

test("a move meant for an earlier step is refused", () => {
  const game = new Game(cast);
  const late = game.command(["wolf attack ann"]);
  expect(game.night().until("NIGHT_ACTIONS").answer(late)).toBe("step_closed");
});

test("a spectator cannot move, nor can anyone in a bot's name", () => {
  const game = new Game(cast, { bots: ["wolf"] });
  expect([game.refusal("spectator"), game.refusal("wolf attack ann")]).toEqual(["not_seated", "not_seated"]);
});

test.each([
  ["a seat that does not exist", [{ targets: [99] }], "invalid_action"],
  ["no target", [{ targets: [] }], "invalid_action"],
  ["text that the log would keep", [{ targets: [1], pseudo: "hello" }], "invalid_action"],
  ["a district that was not asked for", [{ targets: [1], district: "DISTRICT_MOULIN" }], "invalid_action"],
  ["two ballots", [{ targets: [1] }, { targets: [2] }], "invalid_combination"],
  ["no power", [{ power: "POWER_UNSPECIFIED" }], "power_unavailable"],
])("a choice with %s is refused", (_, fields, code) => {
  const actions = fields.map((own) => Action.create({ power: "POWER_ATTACK", ...own }));
  expect(new Game(cast).answer({ type: "Choose", playerId: "wolf", step: 1, actions, ready: true })).toBe(code);
});

test("an instant power is not a choice, and a choice is not instant", () => {
  const game = new Game({ ...cast, watcher: "GUETTEUR" }).night();
  const [reveal, elect] = ["POWER_REVEAL", "POWER_ELECT"].map((power) => Action.create({ power, targets: [0] }));
  const from = { playerId: "watcher", step: game.step.number };
  expect(game.answer({ type: "Choose", ...from, actions: [reveal], ready: true })).toBe("invalid_action");
  expect(game.answer({ type: "UsePower", ...from, action: elect })).toBe("invalid_action");
  expect(game.answer({ type: "UsePower", ...from })).toBe("invalid_action");
});

test("after an outage a step gets its time again, and a timer that was overtaken does nothing", () => {
  const game = new Game(cast);
  const [deadline] = clock.deadlines(game.play.state);
  expect(deadline.graceMs).toBe(60_000);
  game.play.given(clock.extend(deadline.step, deadline.dueAtMs + 500_000));
  expect(game.view().dueAtMs).toBe(deadline.dueAtMs + 500_000);
  expect(lycantyr.clock.expire(game.close().play.state, deadline.step, {})).toEqual([]);
});

test("a choice can be sent only so many times in a step, and the last one stands", () => {
  const game = new Game(cast);
  for (let sent = 0; sent < MAX_CHOICES_PER_STEP; sent++) game.does("wolf attack ann");
  expect([game.refusal("wolf attack bob"), game.night().dead]).toEqual(["too_many_choices", ["ann"]]);
});
