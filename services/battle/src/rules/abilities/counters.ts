import { Position, type Text } from "@orrery/protocol/battle/v1/cards";
import { isKin, isSeal } from "../catalog.ts";
import type { Kin } from "../content.ts";
import type { Reading } from "../table.ts";
import type { CounterName } from "./names.ts";

interface Counter {
  readonly text: Text;
  count(reading: Reading): number;
}

function counter(en: string, fr: string, count: Counter["count"]): Counter {
  return { text: { en, fr }, count };
}

function sealsInShrine(reading: Reading): number {
  return reading.pile("shrine").filter((cardId) => isSeal(reading.card(cardId))).length;
}

/** What `per` can count, besides the seals of a kin. */
export const COUNTERS: Readonly<Record<CounterName, Counter>> = {
  shrine: counter("card in your Shrine", "carte de votre Sanctuaire", (reading) => reading.pile("shrine").length),
  fallen: counter("seal in your Shrine", "sceau de votre Sanctuaire", sealsInShrine),
  cast: counter(
    "mystic in your Shrine",
    "mystique de votre Sanctuaire",
    (reading) => reading.pile("shrine").length - sealsInShrine(reading),
  ),
  ally: counter("seal you have", "sceau que vous avez", ({ combat }) => combat.seals.length),
  defender: counter(
    "defending seal",
    "sceau en défense",
    ({ combat }) => combat.seals.filter((seal) => seal.position === Position.DEFENCE).length,
  ),
  star: counter(
    "different star among your seals",
    "astre différent parmi vos sceaux",
    ({ combat }) => new Set(combat.seals.map((seal) => seal.star)).size,
  ),
  enemy: counter("enemy", "ennemi", ({ combat }) => combat.enemies.length),
  hand: counter("card in your hand", "carte de votre main", (reading) => reading.pile("hand").length),
};

export function isCounter(per: string): per is CounterName {
  return Object.hasOwn(COUNTERS, per);
}

export function countOf(reading: Reading, per: CounterName | Kin | undefined): number {
  if (!per) return 1;
  if (isCounter(per)) return COUNTERS[per].count(reading);
  return reading.combat.seals.filter((seal) => isKin(reading.design(seal), per)).length;
}
