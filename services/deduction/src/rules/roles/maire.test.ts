import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", pol: "POLITICIEN" };
const withMayor = () => new Game(cast, { villagers: 8 }).night().close("bob elect ann");

test("the Mayor keeps their own role", () => {
  const game = new Game(cast).night().close("bob elect wolf");
  expect(game.view("wolf").me.powers.map(({ power }) => power)).toEqual(["POWER_ATTACK", "POWER_PUBLISH"]);
  expect(game.seat("wolf").card).toBeUndefined();
});

test("the Mayor publishes who voted for whom in a past lynch, but never whose the extra ballot was", () => {
  const game = withMayor().close("bob lynch cat", "pol extra_ballot dan");
  expect(game.refusal("ann publish 1")).toBe("power_unavailable");
  game.close("bob lynch dan");
  expect(game.refusal("bob publish 1")).toBe("power_unavailable");
  const rounds = [
    { ballots: [{ voter: "bob", target: "cat" }, { target: "dan" }] },
    { ballots: [{ voter: "bob", target: "dan" }] },
  ];
  expect(game.does("ann publish 1").told("spectator", "publication")).toEqual([{ lynch: 1, day: 1, rounds }]);
});

test("the office publishes twice a game, whoever holds it", () => {
  const game = withMayor().close("bob lynch cat").does("ann publish 1").night("wolf attack ann").close("dan elect bob");
  game.close("bob lynch dan").does("bob publish 2").night().vote("bob lynch eve");
  expect(game.refusal("bob publish 3")).toBe("power_unavailable");
});
