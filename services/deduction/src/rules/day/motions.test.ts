import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", pol: "POLITICIEN" };
const under = (motion, more = {}) =>
  new Game({ ...cast, ...more }, { villagers: 5 })
    .night()
    .close("bob elect ann")
    .until("TWILIGHT")
    .close(`pol motion ${motion}`)
    .until("LYNCH");
const against = (target, voters) => voters.split(" ").map((voter) => `${voter} lynch ${target}`);

test("Ajournement gives the next day two lynches, and only that day", () => {
  const game = under("ajournement").close("ann lynch bob").close("ann lynch cat");
  expect([game.dead, game.step.kind]).toEqual([["bob", "cat"], "STEP_KIND_TWILIGHT"]);
  expect(game.vote("ann lynch dan").step.kind).toBe("STEP_KIND_TWILIGHT");
});

test("under Quorum a round is void unless 85% of those entitled vote", () => {
  expect(under("quorum").close(...against("eve", "wolf pol ann bob cat dan")).dead).toEqual(["eve"]);
  const game = under("quorum").close(...against("eve", "pol ann bob cat dan"), "pol extra_ballot eve");
  expect([game.dead, game.told("ann", "tally").at(-1).verdict]).toEqual([[], "VERDICT_NO_QUORUM"]);
  expect(game.step.kind).toBe("STEP_KIND_TWILIGHT");
});

test("the little girl does not count towards the quorum", () => {
  const game = under("quorum", { girl: "PETITE_FILLE_VIL" });
  expect(game.close(...against("eve", "wolf pol ann bob cat dan")).dead).toEqual(["eve"]);
});

test("under Discipline whoever seems entitled and does not vote gets a ballot against themselves", () => {
  const game = new Game({ ...cast, girl: "PETITE_FILLE_VIL", hunter: "CHASSEUR_VIL" }, { villagers: 3 });
  game
    .night()
    .until("TWILIGHT")
    .close("pol motion discipline")
    .night("hunter shoot cat")
    .vote(...against("bob", "wolf pol"));
  expect(game.told("ann", "tally").at(-1).totals).toEqual([
    { seat: "bob", ballots: 3 },
    { seat: "girl", ballots: 1 },
    { seat: "ann", ballots: 1 },
  ]);
});

test("under Urgence there is one round, half as long, and most ballots wins", () => {
  const game = under("urgence");
  expect(game.view().dueAtMs - game.play.nowMs).toBe(120_000);
  expect(game.close(...against("eve", "bob cat"), "dan lynch bob", "eve lynch cat").dead).toEqual(["eve"]);
  expect(under("urgence").close("ann lynch bob", "bob lynch cat").dead).toEqual(["bob"]);
});

test("under Defense there is always a round 2, before which only the accused speak in the square", () => {
  const game = under("defense").close(...against("eve", "ann bob cat"), "eve lynch dan");
  const speakers = () => game.names.filter((name) => game.view(name).chats[0].mayWrite);
  expect([game.dead, speakers(), game.view("eve").prompt.kind]).toEqual([[], ["dan", "eve"], "PROMPT_KIND_PLEAD"]);
  expect(game.refusal("ann lynch eve")).toBe("power_unavailable");
  game.close();
  expect(speakers()).toEqual(game.names);
  expect(game.close("ann lynch dan").dead).toEqual(["dan"]);
});
