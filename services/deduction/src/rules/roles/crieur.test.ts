import { expect, test } from "vitest";
import { Game, underManyLots } from "../../../test/game.ts";

const cast = { wolf: "LG_STANDARD", smith: "FORGERON", witch: "SORCIERE_VIL", leader: "MENEUR", hag: "SORCIERE_LG" };
const survives = (name, seed, more = {}) =>
  new Game({ ...cast, ...more }, { seed }).night(
    `smith barricade ${name}`,
    `wolf attack ${name}`,
    "leader sacrifice fay",
  );
const isCrier = (game, name) => game.card(name).role === "ROLE_CRIEUR";

test("a Village player who survives the pack loses their role and becomes the Crieur, half of the time", () => {
  const games = underManyLots((seed) => survives("witch", seed), 60);
  const criers = games.filter((game) => isCrier(game, "witch"));
  expect(criers.length).toBeGreaterThan(18);
  expect(criers.length).toBeLessThan(42);
  expect(criers[0].view("witch").me.powers).toEqual([]);
  expect(criers[0].told("ann", "death")).toMatchObject([{ seat: "fay", causes: [] }]);
  expect(criers[0].night("wolf attack ann").told("bob", "death")[1].causes).toEqual(["CAUSE_PACK"]);
});

test("nobody becomes one from outside the Village, or while another lives", () => {
  expect(underManyLots((seed) => isCrier(survives("leader", seed), "leader"))).not.toContain(true);
  expect(underManyLots((seed) => isCrier(survives("ann", seed, { crier: "CRIEUR" }), "ann"))).not.toContain(true);
});

test("while he lives the journal gives each cause, and calls paralysis poison", () => {
  const game = new Game({ ...cast, crier: "CRIEUR" }).night(
    "wolf attack cat",
    "leader sacrifice cat",
    "hag paralyse ann",
    "witch poison bob",
  );
  expect(game.told("spectator", "death")).toMatchObject([
    { seat: "ann", causes: ["CAUSE_POISON"] },
    { seat: "bob", causes: ["CAUSE_POISON"] },
    { seat: "cat", causes: ["CAUSE_PACK", "CAUSE_SACRIFICE"] },
  ]);
});

test.each(["wolf attack crier", "hag paralyse crier"])("otherwise it says only who died: %s", (silencing) => {
  const game = new Game({ ...cast, crier: "CRIEUR" }).night(silencing, "witch poison bob");
  expect(game.told("spectator", "death")).toMatchObject([{ causes: [] }, { causes: [] }]);
});
