import { readdirSync, readFileSync } from "node:fs";
import { Motion, Power } from "@orrery/protocol/deduction/v1/play";
import { Role } from "@orrery/protocol/deduction/v1/table";
import { fold } from "@orrery/rules";
import { expect, test } from "vitest";
import { matchRules } from "../../rules/lycantyr.ts";
import { loadPresets } from "../../seeds/presets.ts";
import { brokenInvariant } from "./invariants.ts";
import { playWithBots } from "./play.ts";
import { simulate } from "./simulate.ts";

const presets = loadPresets();
const largest = presets.find(({ name, seats }) => name === "standard" && seats === 24);
const twelve = presets.find(({ name, seats }) => name === "standard" && seats === 12);
const withWolfHunter = largest.deck.with(largest.deck.indexOf(Role.CHASSEUR_VIL), Role.CHASSEUR_LG);
const unlimited = { ...largest, deck: withWolfHunter, houseRules: { falseRepenti: true } };
const all = (values) => Object.values(values).filter((value) => !value.endsWith("UNSPECIFIED"));

test("with every preset, and with no limits, every game ends, no invariant breaks and every power is used", () => {
  const summary = simulate({ presets: [...presets, ...Array(5).fill(unlimited)], games: 2 * 43, seed: "every" });
  expect(summary.finished).toBe(2 * 43);
  expect(Math.min(...Object.values(summary.wins))).toBeGreaterThan(0);
  expect(Object.keys(summary.powers).sort()).toEqual(all(Power).sort());
});

test.each(["standard", "first-game"])("among twelve bots, at most 35%% of first lynches take one round: %s", (name) => {
  const table = presets.filter((preset) => preset.name === name && preset.seats === 12);
  const { held, inOneRound } = simulate({ presets: table, games: 80, seed: "first lynch" }).firstLynches;
  expect(held).toBeGreaterThan(70);
  expect(inOneRound).toBeGreaterThan(0);
  expect(inOneRound / held).toBeLessThanOrEqual(0.35);
});

test("the same seed plays the same games, and another seed others", () => {
  const [one, again, other] = ["a", "a", "b"].map((seed) => simulate({ presets: [twelve], games: 3, seed }));
  expect(again).toEqual(one);
  expect(other).not.toEqual(one);
});

test("the stored events alone rebuild a match exactly, through every motion and the making of a Crieur", () => {
  const seen = new Set();
  for (let game = 0; game < 8; game++) {
    const log = [];
    const match = playWithBots(game % 2 ? largest : unlimited, `replay-${game}`, (_, events) => log.push(...events));
    const stored = log.map(({ type, ...fields }) => {
      const codec = matchRules.events[type];
      return { type, ...codec.decode(codec.encode(fields).finish()) };
    });
    expect(fold(matchRules, null, stored).state).toStrictEqual(match);
    for (const { motion, role } of log) seen.add(motion ?? role);
  }
  expect([...seen]).toEqual(expect.arrayContaining([...all(Motion), Role.CRIEUR]));
});

test("the invariants notice a player who rises from the dead", () => {
  const match = playWithBots(twelve, "risen");
  const risen = { ...match, seats: match.seats.map((seat) => ({ ...seat, alive: true })) };
  expect(brokenInvariant(match, [], match)).toBeUndefined();
  expect(brokenInvariant(match, [], risen)).toMatch("the dead stay dead");
});

test("no file outside the roles' folder names a role", () => {
  const folder = new URL("../../rules/", import.meta.url);
  const naming = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(".ts") && !path.endsWith(".test.ts"))
    .filter((path) => /\b(Role|Family)\.(?!UNSPECIFIED)[A-Z]/.test(readFileSync(new URL(path, folder), "utf8")));
  expect(naming.filter((path) => path.startsWith("roles"))).toHaveLength(18);
  expect(naming.filter((path) => !path.startsWith("roles"))).toEqual([]);
});
