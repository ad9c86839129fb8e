import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";
import { toBot } from "../../../test/rules.ts";

const VILLAGE = ["ann", "bob", "cat", "dan", "eve", "fay"];
const lines = (game, chat = 0) => game.view().chats[chat].lines;
const takeOver = (game, ...names) => {
  for (const name of names) game.answer(toBot(game.id(name)));
  return game;
};

test("a bot reports what it learned, and the other bots lynch the wolf on its word", () => {
  const game = new Game({ wolf: "LG_STANDARD", seer: "VAUDOU_VIL" })
    .night("seer probe ann bob")
    .night("seer probe ann wolf");
  takeOver(game, "seer", ...VILLAGE).until("LYNCH");
  expect(game.lynched()).toEqual(["wolf"]);
  expect(game.heard).toEqual(expect.arrayContaining(["seer role vaudou", "seer wolf_among wolf ann"]));
  expect(game.heard).toContainEqual(expect.stringMatching(/accuse wolf (finding|hearsay seer)$/));
});

test("bots piece a wolf's name together from the little girl and the Enquêteur", () => {
  const game = new Game({ wolf: "LG_STANDARD", girl: "PETITE_FILLE_VIL", sleuth: "ENQUETEUR_VIL" }, { bots: ["girl"] });
  takeOver(game.night().vote(), "sleuth").night();
  expect(lines(game, 1)).toMatchObject([{ statement: { claim: "CLAIM_WOLF_PSEUDO", pseudo: "~wolf" } }]);
  expect(game.until("LYNCH").lynched()).toEqual(["wolf"]);
});

test("a hunter bot holds his fire on night 1, and shoots a wolf whom the Guetteur showed", () => {
  const game = new Game(
    { wolf: "LG_STANDARD", fang: "LG_STANDARD", hunter: "CHASSEUR_VIL", watcher: "GUETTEUR" },
    { bots: ["hunter"] },
  );
  expect(game.night().seat("hunter").repenti).toBe(false);
  game.does("watcher reveal wolf").until("LYNCH");
  game.says("watcher accuse wolf shown");
  game.close("ann lynch bob", "cat lynch bob");
  expect(game.night().dead).toEqual(["wolf", "bob"]);
});

test("bots in the pack follow a person's ballot, even one cast after their own", () => {
  const victims = underManyLots((seed) => {
    const game = new Game(
      { wolf: "LG_STANDARD", fang: "LG_STANDARD", claw: "LG_STANDARD" },
      { seed, bots: ["fang", "claw"] },
    );
    game.play.whenDue().whenDue();
    expect(game.view("wolf").prompt.allyChoices).toHaveLength(2);
    return game.night("wolf attack eve").dead.join();
  }, 6);
  expect(new Set(victims)).toEqual(new Set(["eve"]));
});

test("bots that have voted change their minds on a person's report", () => {
  const game = new Game({ wolf: "LG_STANDARD", seer: "VAUDOU_VIL" }, { bots: VILLAGE }).until("LYNCH");
  while (game.view().ready.length === 0) game.play.whenDue();
  game.says("seer role vaudou", "seer wolf_among wolf");
  expect(game.lynched()).toEqual(["wolf"]);
});

test("bots vote even when the host closes the step before their turn", () => {
  const game = new Game({ wolf: "LG_STANDARD" }, { bots: ["ann"] }).until("LYNCH");
  game.order("CloseStep");
  expect(game.told("ann", "tally").at(-1).totals).toHaveLength(1);
});

test("bots choose as soon as every person is ready, except in a debate", () => {
  const game = new Game({ wolf: "LG_STANDARD", seer: "VAUDOU_VIL" }, { bots: ["wolf", ...VILLAGE] });
  expect(game.ready("seer").dead).toHaveLength(1);
  expect(game.until("LYNCH").ready("seer").view().ready).toEqual(["seer"]);
});

test("when bots act and become ready does not depend on their roles", () => {
  const moments = (cast) => {
    const game = new Game({ wolf: "LG_STANDARD", ...cast }, { bots: ["one", "two"] });
    const seen = [];
    while (game.step.lynch === 0 || game.view().ready.length === 0)
      seen.push([game.play.whenDue().nowMs, game.view().ready]);
    return seen;
  };
  expect(moments({ one: "GUETTEUR", two: "PRETRE" })).toEqual(moments({ one: "VILLAGEOIS", two: "POLITICIEN" }));
});

test("a bot's anonymous act comes at a random moment, apart from anything that it signs", () => {
  const moments = underManyLots((seed) => {
    const game = new Game({ wolf: "LG_STANDARD", watcher: "GUETTEUR" }, { seed }).night().night("wolf attack ann");
    const openedAtMs = takeOver(game, "watcher").play.nowMs;
    while (game.told("bob", "shown").length === 0) game.play.whenDue();
    // A bot that has voted may change its secret ballot on what is shown.
    expect(game.play.decision.events.map(({ type }) => type).filter((type) => type !== "ChoiceMade")).toEqual([
      "BotTurnTaken",
      "PowerUsed",
      "RoleShown",
      "Noted",
    ]);
    return game.play.nowMs - openedAtMs;
  }, 6);
  expect(new Set(moments).size).toBe(6);
});

test("a bot plays the same way whoever the wolf is, as long as it has learned nothing", () => {
  const day = (cast) => new Game(cast, { bots: VILLAGE }).until("LYNCH").play;
  const [one, other] = [day({ one: "LG_STANDARD", two: "PRETRE" }), day({ one: "PRETRE", two: "LG_STANDARD" })];
  for (const play of [one, other]) while (play.state.turn.botTurns.length > 0) play.whenDue();
  expect(one.state.turn.choices.filter(({ actions }) => actions.length > 0)).toHaveLength(6);
  expect(one.history.slice(2)).toEqual(other.history.slice(2));
});
