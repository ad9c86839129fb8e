import { Element } from "@orrery/protocol/runes/v1/elements";
import { elementAt, NOTHING, TRIPLES, type Vector, vectorOf } from "./axes.ts";

/** The sum of some elements. Sums and unions do not depend on order, so neither does anything read from a blend. */
export interface Blend extends Vector {
  /** One bit for each of `TRIPLES` that went in. Opposites have neighbouring bits. */
  readonly triples: number;
}

const EMPTY_BLEND: Blend = { order: 0, creation: 0, spirit: 0, triples: 0 };
export const MAX_POWER = 3;
const FIRST_OF_EACH_PAIR = 0b01010101;

export function blend(elements: readonly Element[], onto: Blend = EMPTY_BLEND): Blend {
  let { order, creation, spirit, triples } = onto;
  for (const element of elements) {
    const vector = vectorOf(element);
    order += vector.order;
    creation += vector.creation;
    spirit += vector.spirit;
    if (vector.order * vector.creation * vector.spirit !== 0) triples |= 1 << TRIPLES.indexOf(element);
  }
  return { order, creation, spirit, triples };
}

export function elementOf({ order, creation, spirit, triples }: Blend): Element {
  const element = elementAt(order, creation, spirit);
  if (element !== NOTHING) return element;
  return triples & (triples >> 1) & FIRST_OF_EACH_PAIR ? Element.VOID : NOTHING;
}

/** The longest of the three sums: Fire on Fire is stronger than Fire alone. */
export function powerOf({ order, creation, spirit }: Vector): number {
  return Math.min(MAX_POWER, Math.max(Math.abs(order), Math.abs(creation), Math.abs(spirit)));
}

/** What these become when laid on an empty cell in one batch. A Void that is already there absorbs the rest. */
export function combine(elements: readonly Element[]): Element {
  return elements.includes(Element.VOID) ? Element.VOID : elementOf(blend(elements));
}
