import { type Choice, type Mage, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import type { Merge } from "@orrery/protocol/runes/v1/report";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { elementLaid, type Laying, layingsOf, spellOf } from "../aiming.ts";
import { ELEMENTS, NOTHING } from "../axes.ts";
import { elementOf } from "../blend.ts";
import { biomeAt, castingAt } from "../effects.ts";
import { costOf, wilt } from "../flowers.ts";
import { groupBy } from "../group-by.ts";
import { contributed, merge } from "../rune.ts";
import type { Draft } from "./draft.ts";

/** Flowers grow before this turn's are picked, so a picked one is missing for three whole turns. */
export function castSpells(draft: Draft, choices: readonly (Choice | undefined)[], book: SpellBook): void {
  const layings: Laying[] = [];
  for (const mage of draft.standing) {
    const { seat } = mage;
    const origin = (draft.before.mages[seat] as Mage).cell;
    if (!biomeAt(draft.before, origin)?.barren) mage.flowers = mage.flowers.map((turns) => Math.max(0, turns - 1));
    const choice = choices[seat];
    const spell = spellOf(book, choice);
    if (!choice || !spell) continue;
    const { target, spellId } = choice;
    const casting = castingAt(draft.before, origin);
    const own = layingsOf(spell, casting, { origin, target, size: draft.size }, seat);
    const element = elementLaid(spell, casting);
    const landed = own.filter(({ cell }) => draft.terrain[cell] !== Terrain.CHASM);
    mage.flowers = wilt(mage.flowers, costOf(spell, casting));
    draft.report.casts.push({ seat, spellId, element, origin, target, cells: landed.map(({ cell }) => cell) });
    layings.push(...landed);
  }
  lay(draft, layings);
}

/** Each cell takes all of its layings as one batch. */
export function lay(draft: Draft, layings: readonly Laying[]): void {
  const merges = new Map<string, Merge>();
  const batches = [...groupBy(layings, ({ cell }) => cell)].sort(([one], [other]) => one - other);
  for (const [cell, batch] of batches) {
    const old = draft.runes.get(cell);
    const rune = merge(cell, old, batch);
    if (rune) draft.runes.set(cell, rune);
    else draft.runes.delete(cell);
    if (!old && batch.length === 1) continue;

    const ingredients = inEnumOrder([...(old ? [elementOf(old)] : []), ...batch.map(({ element }) => element)]);
    const result = rune ? elementOf(rune) : NOTHING;
    const seats = draft.mages
      .map(({ seat }) => seat)
      .filter((seat) => (old && contributed(old, seat)) || batch.some((laying) => laying.seat === seat));
    const key = `${ingredients} ${result} ${seats}`;
    const alike = merges.get(key);
    if (alike) alike.cells.push(cell);
    else merges.set(key, { combination: { ingredients, result }, cells: [cell], seats });
  }
  draft.report.merges.push(...merges.values());
}

function inEnumOrder(elements: Element[]): Element[] {
  const place = (element: Element): number => (element === Element.VOID ? ELEMENTS.length : ELEMENTS.indexOf(element));
  return elements.sort((one, other) => place(one) - place(other));
}
