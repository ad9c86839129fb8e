import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { hag: "SORCIERE_LG", watcher: "GUETTEUR" };

test("the Guetteur shows a player's exact role to all, by day and until nightfall", () => {
  const game = new Game(cast);
  expect(game.refusal("watcher reveal hag")).toBe("power_unavailable");
  game.night().does("watcher reveal hag");
  expect(game.until("LYNCH").seat("hag").card).toMatchObject({
    role: "ROLE_SORCIERE_LG",
    camp: "CAMP_UNSPECIFIED",
    pseudo: "",
  });
  expect(JSON.stringify(game.close().view())).not.toContain("SORCIERE_LG");
});

test("he stays anonymous", () => {
  const [one, other] = ["watcher", "lookout"].map((name) =>
    new Game({ ...cast, lookout: "GUETTEUR" }).night().does(`${name} reveal hag`),
  );
  expect(one.view("hag")).toEqual(other.view("hag"));
});

test("he shows one role a day, and no more in a game than the table allows", () => {
  const game = new Game(cast).night().does("watcher reveal ann");
  expect(game.refusal("watcher reveal bob")).toBe("power_unavailable");
  expect(game.night().refusal("watcher reveal bob")).toBeUndefined();
  const limited = new Game(cast, { houseRules: { reveal: { uses: 1 } } }).night().does("watcher reveal ann");
  expect(limited.night().refusal("watcher reveal bob")).toBe("power_unavailable");
});
