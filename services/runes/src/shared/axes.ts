import { Element } from "@orrery/protocol/runes/v1/elements";

/** A place on the three axes. Chaos, Destruction and Form are the negative directions. */
export interface Vector {
  readonly order: number;
  readonly creation: number;
  readonly spirit: number;
}

/** The origin: what is left when everything cancels. */
export const NOTHING = Element.UNSPECIFIED;

const AXES = [
  { axis: "order", positive: Element.ORDER, negative: Element.CHAOS },
  { axis: "creation", positive: Element.CREATION, negative: Element.DESTRUCTION },
  { axis: "spirit", positive: Element.SPIRIT, negative: Element.FORM },
] as const;

/** Only the names are given, to one of each opposite pair by its components. Every result follows from the axes. */
const NAMED: readonly (readonly [element: Element, opposite: Element, ...components: Element[]])[] = [
  [Element.ORDER, Element.CHAOS, Element.ORDER],
  [Element.CREATION, Element.DESTRUCTION, Element.CREATION],
  [Element.SPIRIT, Element.FORM, Element.SPIRIT],
  [Element.FIRE, Element.FROST, Element.CHAOS, Element.CREATION],
  [Element.EARTH, Element.QUAKE, Element.CREATION, Element.SPIRIT],
  [Element.STORM, Element.STASIS, Element.CHAOS, Element.FORM],
  [Element.WATER, Element.ACID, Element.ORDER, Element.CREATION],
  [Element.GROWTH, Element.DECAY, Element.CREATION, Element.FORM],
  [Element.PHANTOM, Element.FORCE, Element.CHAOS, Element.SPIRIT],
  [Element.LIFE, Element.DEATH, Element.ORDER, Element.CREATION, Element.SPIRIT],
  [Element.PRESERVATION, Element.RUIN, Element.ORDER, Element.CREATION, Element.FORM],
  [Element.PURITY, Element.MADNESS, Element.ORDER, Element.DESTRUCTION, Element.FORM],
  [Element.ENTROPY, Element.MAELSTROM, Element.ORDER, Element.DESTRUCTION, Element.SPIRIT],
];

const ORIGIN: Vector = { order: 0, creation: 0, spirit: 0 };
const CUBE_POINTS = 27;
const vectors = new Map<Element, Vector>();
const components = new Map<Element, readonly Element[]>();
const byPoint: Element[] = new Array(CUBE_POINTS).fill(NOTHING);

function pointOf(order: number, creation: number, spirit: number): number {
  return 9 * Math.sign(order) + 3 * Math.sign(creation) + Math.sign(spirit) + (CUBE_POINTS - 1) / 2;
}

function name(element: Element, parts: readonly Element[], direction: 1 | -1): void {
  const vector = { ...ORIGIN };
  const bases: Element[] = [];
  for (const { axis, positive, negative } of AXES) {
    if (!parts.includes(positive) && !parts.includes(negative)) continue;
    vector[axis] = parts.includes(positive) ? direction : -direction;
    bases.push(vector[axis] > 0 ? positive : negative);
  }
  vectors.set(element, vector);
  components.set(element, bases);
  byPoint[pointOf(vector.order, vector.creation, vector.spirit)] = element;
}

for (const [element, opposite, ...parts] of NAMED) {
  name(element, parts, 1);
  name(opposite, parts, -1);
}

/** The 26, in the order of their enum: each beside its opposite. */
export const ELEMENTS: readonly Element[] = [...vectors.keys()];
export const BASES: readonly Element[] = ELEMENTS.filter((element) => rankOf(element) === 1);
export const DUALS: readonly Element[] = ELEMENTS.filter((element) => rankOf(element) === 2);
export const TRIPLES: readonly Element[] = ELEMENTS.filter((element) => rankOf(element) === 3);

/** Also its place on a model of the solid. The origin for anything but the 26. */
export function vectorOf(element: Element): Vector {
  return vectors.get(element) ?? ORIGIN;
}

/** The element that a sum points at: the sign on each axis. */
export function elementAt(order: number, creation: number, spirit: number): Element {
  return byPoint[pointOf(order, creation, spirit)] ?? NOTHING;
}

export function oppositeOf(element: Element): Element {
  const { order, creation, spirit } = vectorOf(element);
  return elementAt(-order, -creation, -spirit);
}

/** Its base elements, which are also the flowers that it costs. */
export function componentsOf(element: Element): readonly Element[] {
  return components.get(element) ?? [];
}

/** 1 for a base element, 2 for a dual, 3 for a triple and 0 for anything else. */
export function rankOf(element: Element): number {
  return componentsOf(element).length;
}

/** As in `Fire`. */
export function nameOf(element: Element): string {
  const word = element.replace("ELEMENT_", "");
  return word.charAt(0) + word.slice(1).toLowerCase();
}

/** One of the 26 by its English name, in any letter case. */
export function elementNamed(text: string): Element | undefined {
  const wanted = text.trim().toLowerCase();
  return ELEMENTS.find((element) => nameOf(element).toLowerCase() === wanted);
}
