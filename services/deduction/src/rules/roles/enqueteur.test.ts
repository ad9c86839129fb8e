import { expect, test } from "vitest";
import { Game } from "../../../test/game.ts";

const cast = {
  wolf: "LG_STANDARD",
  sleuth: "ENQUETEUR_VIL",
  forger: "ENQUETEUR_LG",
  seer: "VAUDOU_VIL",
  girl: "PETITE_FILLE_VIL",
};

test.each([
  ["the name behind a pseudo", "find_name ~wolf", "identity", { seat: "wolf", pseudo: "~wolf" }],
  ["that a pseudo is nobody's", "find_name ~nobody", "identity", { pseudo: "~nobody" }],
  ["the pseudo of a name", "find_pseudo ann", "identity", { seat: "ann", pseudo: "~ann" }],
  ["who else has a role, suffix aside", "find_peers forger", "peers", { seat: "forger", peers: ["sleuth"] }],
])("the Enquêteur finds %s", (_, move, kind, finding) => {
  expect(new Game(cast).night(`sleuth ${move}`).told("sleuth", kind)).toEqual([finding]);
});

test("he makes one inquiry a night", () => {
  expect(new Game(cast).refusal("sleuth find_name ~ann", "sleuth find_peers bob")).toBe("invalid_combination");
});

test("only a Faussaire forges, and a Faussaire does not inquire", () => {
  const game = new Game({ ...cast, leader: "MENEUR", scribe: "ENQUETEUR_OCC" });
  expect(game.refusal("sleuth forge ann bob wolves")).toBe("power_unavailable");
  for (const forger of ["forger", "scribe"]) {
    expect(game.refusal(`${forger} forge ann bob wolves`)).toBeUndefined();
    expect(game.refusal(`${forger} find_peers ann`)).toBe("power_unavailable");
  }
});

test("a forgery deceives information roles, for that night only", () => {
  const inquiries = ["seer probe ann cat", "sleuth find_pseudo ann"];
  const game = new Game(cast).night("forger forge ann bob wolves", ...inquiries).night(...inquiries);
  expect(game.told("seer", "probe")).toMatchObject([{ wolf: true }, { wolf: false }]);
  expect(game.told("sleuth", "identity")).toMatchObject([{ pseudo: "~bob" }, { pseudo: "~ann" }]);
});

test("a borrowed pseudo leads to the forged player, and their own to nobody", () => {
  const find = (pseudo) =>
    new Game(cast).night("forger forge bob ann wolves", `sleuth find_name ${pseudo}`).told("sleuth", "identity");
  expect(find("~ann")).toEqual([{ seat: "bob", pseudo: "~ann" }]);
  expect(find("~bob")).toEqual([{ pseudo: "~bob" }]);
});

test("a forgery misleads the little girl", () => {
  const pair = { forger: "ENQUETEUR_LG", girl: "PETITE_FILLE_VIL" };
  const spied = (camp) => new Game(pair).night(`forger forge forger ann ${camp}`, "girl spy").told("girl", "spied");
  expect([spied("wolves"), spied("village")]).toEqual([[{ pseudo: "~ann" }], [{ pseudo: "" }]]);
});

test("a forgery deceives neither a bullet nor a death card", () => {
  const game = new Game({ ...cast, hunter: "CHASSEUR_VIL" }).night(
    "forger forge wolf ann village",
    "hunter shoot wolf",
  );
  expect(game.seat("wolf").card).toMatchObject({ camp: "CAMP_WOLVES", pseudo: "~wolf" });
});
