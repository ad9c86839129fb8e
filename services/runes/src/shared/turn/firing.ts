import { type Mage, type Rune, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { terrainAt } from "../arena.ts";
import { rankOf } from "../axes.ts";
import { elementOf, powerOf } from "../blend.ts";
import { atPower, type Effect } from "../effect.ts";
import { EFFECTS, standingAt } from "../effects.ts";
import { baseOfFlower } from "../flowers.ts";
import { DIRECTIONS, neighboursOf, regionOf } from "../grid.ts";
import { groupBy } from "../group-by.ts";
import { reachOf } from "../reach.ts";
import { contributed } from "../rune.ts";
import type { Draft } from "./draft.ts";
import { suffer } from "./impacts.ts";
import { type Jolt, joltOf } from "./jolt.ts";
import { reshape } from "./reshaping.ts";
import type { Volley } from "./volley.ts";

/** Takes the runes that are due off the board. */
export function countDown(draft: Draft): Rune[] {
  const due: Rune[] = [];
  for (const rune of draft.runes.values()) {
    if (rune.countdown > 1) draft.runes.set(rune.cell, { ...rune, countdown: rune.countdown - 1 });
    else due.push(rune);
  }
  for (const { cell } of due) draft.runes.delete(cell);
  return due.sort((one, other) => one.cell - other.cell);
}

/** Everything reads the ground as it was before any rune fired. Returns how each mage is then to be moved. */
export function fire(draft: Draft, due: readonly Rune[]): Map<Mage, Jolt> {
  const groups = groupBy(due, elementOf);
  const volleys: Volley[] = [];
  for (const [element, runes] of groups) {
    const effect = EFFECTS.get(element);
    if (effect) volleys.push(aim(draft, effect, runes));
  }
  const jolts = new Map(draft.standing.map((mage) => [mage, strike(draft, mage, volleys, due)]));
  for (const [element, runes] of groups) if (rankOf(element) === 1) recharge(draft, element, runes);
  reshape(draft, volleys);
  wash(draft, volleys);
  swallow(draft, groups.get(Element.VOID) ?? []);
  draft.eliminateTheFallen();
  return jolts;
}

function aim(draft: Draft, effect: Effect, runes: readonly Rune[]): Volley {
  const powers = new Map<number, number>();
  for (const rune of runes) {
    for (const cell of reachOf(effect.element, rune.cell, draft.before)) {
      powers.set(cell, Math.max(powers.get(cell) ?? 0, powerOf(rune)));
    }
  }
  const region = new Set(rankOf(effect.element) === 3 ? runes.flatMap(({ cell }) => regionOf(cell, draft.size)) : []);
  report(draft, effect.element, runes, region.size > 0 ? region : powers.keys());
  return { effect, runes, powers, region };
}

function strike(draft: Draft, mage: Mage, volleys: readonly Volley[], due: readonly Rune[]): Jolt {
  const { cell, seat } = mage;
  const striking = volleys.filter(({ powers }) => powers.has(cell));
  const ground = standingAt(draft.before, cell);
  const runes = striking.map(({ effect, powers }) =>
    atPower(effect.impact(terrainAt(draft.before, cell)), powers.get(cell) ?? 1),
  );
  const open = neighboursOf(cell, draft.size).filter((side) => terrainAt(draft.before, side) !== Terrain.ROCK);
  const toll = suffer(mage, ground, runes, DIRECTIONS.length - open.length);
  if (striking.length > 0 || toll.damage + toll.absorbed + toll.healed > 0) {
    draft.report.hits.push({ seat, elements: striking.map(({ effect }) => effect.element), ...toll });
  }
  const underfoot = due.find((rune) => rune.cell === cell);
  return joltOf(draft, mage, underfoot, [...ground, ...runes]);
}

function wash(draft: Draft, volleys: readonly Volley[]): void {
  const waves = volleys.flatMap(({ effect, runes }) => (effect.washes ? runes : []));
  for (const cell of waves.flatMap((wave) => neighboursOf(wave.cell, draft.size))) {
    const rune = draft.runes.get(cell);
    if (!rune || elementOf(rune) === Element.VOID) continue;
    draft.runes.delete(cell);
    draft.report.washed.push(cell);
  }
}

function recharge(draft: Draft, element: Element, runes: readonly Rune[]): void {
  report(draft, element, runes, []);
  for (const mage of draft.standing) {
    if (!runes.some((rune) => contributed(rune, mage.seat))) continue;
    const wilted = mage.flowers.filter((turns, index) => turns > 0 && baseOfFlower(index) === element);
    mage.flowers = mage.flowers.map((turns, index) => (baseOfFlower(index) === element ? 0 : turns));
    draft.report.recharges.push({ seat: mage.seat, element, flowers: wilted.length });
  }
}

function swallow(draft: Draft, voids: readonly Rune[]): void {
  if (voids.length === 0) return;
  const swallowed = new Set(voids.flatMap(({ cell }) => reachOf(Element.VOID, cell, draft.before)));
  for (const cell of swallowed) draft.terrain[cell] = Terrain.CHASM;
  report(draft, Element.VOID, voids, swallowed);
}

function report(draft: Draft, element: Element, runes: readonly Rune[], reach: Iterable<number>): void {
  const cells = runes.map(({ cell }) => cell);
  const reached = [...reach].filter((cell) => !cells.includes(cell)).sort((one, other) => one - other);
  draft.report.firings.push({ element, cells, reached });
}
