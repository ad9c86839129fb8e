import { expect, test } from "vitest";
import { Game } from "../../test/game.ts";

const ending = (game) => game.view().account?.ending;
const rewards = (game) => game.play.history.filter(({ kind }) => kind === "REWARD_KIND_EARN");
const bonuses = (game) =>
  game.play.history
    .filter(({ kind }) => kind === "REWARD_KIND_BONUS")
    .map(({ playerId, cause }) => `${playerId} ${cause.replace("deduction:achievement:", "")}`);
const sect = { leader: "MENEUR", adept: "OCCULTISTE" };

test("the Village wins, living or dead, when no wolf and no Meneur lives", () => {
  const game = new Game({ wolf: "LG_STANDARD", leader: "MENEUR" }, { villagers: 5 })
    .night("wolf attack ann")
    .vote("bob lynch wolf");
  expect(ending(game)).toBeUndefined();
  expect(ending(game.vote("bob lynch leader"))).toEqual({
    outcome: "OUTCOME_VILLAGE",
    winners: ["ann", "bob", "cat", "dan", "eve"],
  });
});

test("the wolves win at half of the living, the lone one and the corrupted included", () => {
  const game = new Game({ bokor: "VAUDOU_LG", girl: "PETITE_FILLE_LG" }, { villagers: 4 });
  expect(ending(game.dusk("bokor attack ann").close("bokor corrupt ann"))).toEqual({
    outcome: "OUTCOME_WOLVES",
    winners: ["bokor", "girl", "ann"],
  });
});

test("the Sect wins with more than half of the living, but not with half while a wolf lives", () => {
  const game = new Game({ wolf: "LG_STANDARD", ...sect }, { villagers: 3 }).night(
    "leader give_tokens ann bob",
    "adept give_tokens ann",
  );
  expect(ending(game)).toBeUndefined();
  expect(ending(game.vote("ann lynch cat"))).toEqual({ outcome: "OUTCOME_SECT", winners: ["leader", "adept", "ann"] });
});

test("half is enough for the Sect once no wolf is left", () => {
  const game = new Game({ wolf: "LG_STANDARD", ...sect }, { villagers: 3 })
    .night("wolf attack ann")
    .vote("bob lynch wolf");
  expect(ending(game).outcome).toBe("OUTCOME_SECT");
});

test("a Sect and a pack of half each is the wolves' win", () => {
  const game = new Game({ wolf: "LG_STANDARD", fang: "LG_STANDARD", ...sect }, { villagers: 2 });
  expect(ending(game.night("wolf attack ann", "leader sacrifice bob")).outcome).toBe("OUTCOME_WOLVES");
});

test("victory is checked after a lynch's heartbreak", () => {
  const game = new Game({ wolf: "LG_STANDARD", muse: "MUSICIENNE" }, { villagers: 1 }).night("muse link ann wolf");
  expect(ending(game.vote("muse lynch ann")).outcome).toBe("OUTCOME_VILLAGE");
});

test("it is a draw when nobody is alive", () => {
  const game = new Game({ wolf: "LG_STANDARD", witch: "SORCIERE_VIL", muse: "MUSICIENNE" }, { villagers: 0 });
  game.night("muse link muse wolf", "witch poison wolf", "wolf attack witch");
  expect([ending(game), rewards(game)]).toEqual([{ outcome: "OUTCOME_NOBODY_LEFT", winners: [] }, []]);
});

test("three days and nights without a death or a conversion is a draw, and paralysis is neither", () => {
  const game = new Game({ hag: "SORCIERE_LG" }).night().night("hag paralyse ann").night();
  expect(ending(game)).toBeUndefined();
  expect([ending(game.vote()).outcome, game.step.day]).toEqual(["OUTCOME_STALEMATE", 3]);
});

test("a death or a conversion starts the count again", () => {
  const tokens = "leader give_tokens ann bob";
  const game = new Game({ wolf: "LG_STANDARD", leader: "MENEUR" }).night(tokens).night(tokens).night().night().vote();
  expect(ending(game)).toBeUndefined();
  expect(ending(game.night()).outcome).toBe("OUTCOME_STALEMATE");
});

test("the paralysed count as living for victory", () => {
  const cast = { wolf: "LG_STANDARD", hag: "SORCIERE_LG" };
  expect(ending(new Game(cast, { villagers: 3 }).night("hag paralyse ann"))).toBeUndefined();
  expect(ending(new Game(cast).night("hag paralyse wolf").vote("ann lynch hag"))).toBeUndefined();
});

test("each winner is paid once, and bots are never paid", () => {
  const won = (bots) =>
    new Game({ wolf: "LG_STANDARD", hunter: "CHASSEUR_VIL" }, { villagers: 1, bots }).night("hunter shoot wolf");
  const reward = { cause: "deduction:match:m1", coins: 100, kind: "REWARD_KIND_EARN", reason: "deduction.win" };
  expect(rewards(won([]))).toMatchObject(["hunter", "ann"].map((playerId) => ({ ...reward, playerId })));
  expect(rewards(won(["ann"]))).toMatchObject([{ ...reward, playerId: "hunter" }]);
});

test("the end shows every card and what really happened each night, and nothing can follow it", () => {
  const game = new Game({ wolf: "LG_STANDARD", witch: "SORCIERE_VIL" })
    .dusk("wolf attack ann", "bob suspect wolf")
    .close("witch heal ann");
  expect(game.view().account).toBeUndefined();
  const { seats, account } = game.vote("ann lynch wolf").view();
  expect(seats[1].card).toMatchObject({ role: "ROLE_SORCIERE_VIL", pseudo: "~witch" });
  expect(account.chapters[0]).toMatchObject({
    deeds: [{ seat: "wolf" }, { seat: "bob", action: { power: "POWER_SUSPECT", targets: ["wolf"] } }],
    entries: [
      { entry: { fact: { $case: "attack", value: { victim: "ann", result: "ATTACK_RESULT_STRUCK" } } } },
      { entry: { fact: { $case: "peril", value: { seat: "ann", causes: ["CAUSE_PACK"] } } } },
    ],
  });
  expect(account.chapters[1].deeds).toMatchObject([{ seat: "witch", action: { power: "POWER_HEAL" } }]);
  expect(game.refusal("ann")).toBe("match_over");
  expect(() => game.play.whenDue()).toThrow("No deadline");
});

test("achievements and roles are told at the end, and not before", () => {
  const game = new Game({ wolf: "LG_STANDARD", fang: "LG_STANDARD" }, { villagers: 3 })
    .night()
    .vote("ann lynch fang")
    .night("wolf attack ann");
  expect([ending(game), bonuses(game)]).toEqual([undefined, []]);
  game.vote("wolf lynch bob");
  expect(bonuses(game)).toEqual(["wolf wolves", "wolf last_alive", "fang wolves"]);
  const { report } = game.play.history.find(({ type }) => type === "RoomMatchEnded");
  expect(report.seats).toContainEqual({ playerId: "fang", role: "ROLE_LG_STANDARD", team: 2, drew: false });
});
