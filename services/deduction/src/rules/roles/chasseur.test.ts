import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", fang: "LG_STANDARD", hunter: "CHASSEUR_VIL" };
const rogues = { wolf: "LG_STANDARD", poacher: "CHASSEUR_LG", leader: "MENEUR", watcher: "GUETTEUR" };

test("the hunter's shot kills a wolf, and he stays hidden", () => {
  const game = new Game(cast).night("hunter shoot wolf");
  expect(game.dead).toEqual(["wolf"]);
  expect(game.seat("hunter").repenti).toBe(false);
});

test("the hunter kills nobody by dying", () => {
  const game = new Game(cast).night("wolf attack hunter");
  expect(game.dead).toEqual(["hunter"]);
  expect(game.view("hunter").prompt).toBeUndefined();
});

test("a shot at anyone else wounds them, and he is a Repenti who never votes again but still shoots", () => {
  const game = new Game({ ...cast, witch: "SORCIERE_VIL" }).dusk("hunter shoot ann");
  expect(game.seat("ann").wounded).toBe(false);
  game.close();
  expect([game.seat("ann").wounded, game.seat("hunter").repenti, game.dead]).toEqual([true, true, []]);
  expect(game.refusal("hunter elect bob")).toBe("power_unavailable");
  expect(game.night("hunter shoot wolf").until("LYNCH").refusal("hunter lynch fang")).toBe("power_unavailable");
  expect(game.dead).toEqual(["wolf"]);
});

test("a Repenti's camp and suffix are hidden until he dies", () => {
  const game = new Game(cast).night("hunter shoot ann");
  const card = { family: "FAMILY_CHASSEUR", role: "ROLE_UNSPECIFIED", camp: "CAMP_UNSPECIFIED", pseudo: "" };
  expect(game.seat("hunter").card).toEqual(card);
  expect(JSON.stringify(game.view("ann"))).not.toContain("CHASSEUR_VIL");
  expect(game.vote("bob lynch hunter").seat("hunter").card).toMatchObject({
    role: "ROLE_CHASSEUR_VIL",
    camp: "CAMP_VILLAGE",
  });
});

test("the wounded may speak, but have no ballot and no power for the coming day and night", () => {
  const game = new Game({ ...cast, witch: "SORCIERE_VIL" }).dusk("hunter shoot witch", "wolf attack ann");
  expect(game.offer("witch", "HEAL")).toBeDefined();
  expect(game.close().refusal("witch elect bob")).toBe("power_unavailable");
  expect(game.view("witch").chats[0].mayWrite).toBe(true);
  expect(game.until("NIGHT_ACTIONS").refusal("witch poison bob")).toBe("power_unavailable");
  expect(game.close("wolf attack bob").refusal("witch heal bob")).toBe("power_unavailable");
  expect(game.close().refusal("witch elect cat")).toBeUndefined();
});

test("a wounded wolf casts no ballot in the pack", () => {
  const game = new Game(rogues).night("poacher shoot wolf").until("NIGHT_ACTIONS");
  expect(game.refusal("wolf attack ann")).toBe("power_unavailable");
});

test("a shot at a barricade does nothing", () => {
  const game = new Game({ ...cast, smith: "FORGERON" }).night("smith barricade ann", "hunter shoot ann");
  expect([game.seat("ann").wounded, game.seat("hunter").repenti]).toEqual([false, false]);
  expect(game.night("smith barricade wolf", "hunter shoot wolf").dead).toEqual([]);
});

test("the table may limit his shots", () => {
  const game = new Game(cast, { houseRules: { shoot: { uses: 1 } } }).night("hunter shoot wolf");
  expect(game.until("NIGHT_ACTIONS").refusal("hunter shoot fang")).toBe("power_unavailable");
});

test("the wolves' hunter kills a member of the Sect, wounds anyone else, and is never revealed", () => {
  const game = new Game(rogues).night("poacher shoot ann", "poacher attack bob");
  expect([game.seat("ann").wounded, game.seat("poacher").repenti]).toEqual([true, false]);
  expect(game.night("poacher shoot leader").dead).toEqual(["leader", "bob"]);
});

test("only where the table allows it may he pass as Repenti, and then nobody can tell him from a real one", () => {
  expect(new Game(rogues).refusal("poacher shoot_as_repenti ann")).toBe("power_unavailable");
  const options = { houseRules: { falseRepenti: true } };
  expect(new Game(rogues, options).refusal("poacher shoot ann", "poacher shoot_as_repenti bob")).toBe(
    "invalid_combination",
  );
  const [fake, real] = [
    new Game({ ...rogues, twin: "CHASSEUR_VIL" }, options).night("poacher shoot_as_repenti ann"),
    new Game({ ...rogues, poacher: "CHASSEUR_VIL", twin: "CHASSEUR_LG" }, options).night("poacher shoot ann"),
  ].map((game) => game.does("watcher reveal poacher"));
  expect(fake.seat("poacher").repenti).toBe(true);
  expect(fake.view("watcher")).toEqual(real.view("watcher"));
});

test("a shot that kills leaves no Repenti", () => {
  const game = new Game(rogues, { houseRules: { falseRepenti: true } }).night("poacher shoot_as_repenti leader");
  expect([game.dead, game.seat("poacher").repenti]).toEqual([["leader"], false]);
});

test("a hunter paralysed as he misses is named Repenti only when he returns", () => {
  const game = new Game({ ...cast, hag: "SORCIERE_LG" }).night("hunter shoot ann", "hag paralyse hunter");
  expect([game.told("ann", "repented"), game.seat("hunter").repenti]).toEqual([[], false]);
  expect(game.night().told("ann", "repented")).toEqual([{ seats: ["hunter"] }]);
});
