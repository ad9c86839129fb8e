import { Camp, type HouseRules, type Preset, type Role } from "@orrery/protocol/deduction/v1/table";
import { Random } from "@orrery/rules";
import { required } from "../lists.ts";
import { ROLES, ruleOf } from "../roles/index.ts";
import { summarise } from "./deck.ts";

/** How many of a deck's Village cards are dealt as another camp's variant of their role. */
export interface Infiltrators {
  readonly wolves: number;
  readonly sect: number;
}

export interface TablePreset {
  readonly name: string;
  readonly seats: number;
  /** Before any card is turned into an infiltrator. */
  readonly deck: readonly Role[];
  readonly infiltrators?: Infiltrators | undefined;
  readonly houseRules: HouseRules | undefined;
}

export type Presets = readonly TablePreset[];

/** What a Village card can be turned into, if this deck may hold that. */
function variantIn(camp: Camp, role: Role, deck: readonly Role[]): Role | undefined {
  const card = ruleOf(role);
  const variant = ROLES.find((rule) => rule.family === card.family && rule.camp === camp);
  const fits = card.camp === Camp.VILLAGE && (variant?.needs ?? []).every((needed) => deck.includes(needed));
  return fits ? variant?.id : undefined;
}

/** Any card that could be an infiltrator may be one, so the preset tells no more than the deck's summary does. */
export function drawDeck({ deck, infiltrators }: TablePreset, lot: Random): Role[] {
  const drawn = [...deck];
  for (const [camp, count = 0] of [
    [Camp.SECT, infiltrators?.sect],
    [Camp.WOLVES, infiltrators?.wolves],
  ] as const) {
    const variants = drawn.map((role) => variantIn(camp, role, deck));
    const places = lot.shuffled([...drawn.keys()].filter((place) => variants[place]));
    for (const place of places.slice(0, count)) drawn[place] = required(variants[place]);
  }
  return drawn;
}

/** For what is the same whatever the lot: the summary, and whether the deck can be played. */
export function sampleDeck(preset: TablePreset): Role[] {
  return drawDeck(preset, new Random("sample"));
}

/** Whatever the lot, there are cards enough to turn, and some that are left as they were. */
export function hidesInfiltrators({ deck, infiltrators }: TablePreset): boolean {
  const { wolves = 0, sect = 0 } = infiltrators ?? {};
  const places = (camp: Camp): number => deck.filter((role) => variantIn(camp, role, deck)).length;
  return (sect === 0 || sect < places(Camp.SECT)) && (wolves === 0 || wolves + sect < places(Camp.WOLVES));
}

export function publicPreset(preset: TablePreset): Preset {
  const { name, seats, houseRules } = preset;
  const deck = sampleDeck(preset);
  const hasInfiltrator = deck
    .map(ruleOf)
    .some(
      ({ family, camp }) => camp !== Camp.VILLAGE && ROLES.some((rule) => rule.family === family && rule.camp !== camp),
    );
  return { name, seats, houseRules, deck: hasInfiltrator ? [] : deck, summary: summarise(deck) };
}
