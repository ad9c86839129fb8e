import { type Choice, Direction, type Field, type Mage } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { ArenaView, GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import { type Casting, Spell } from "@orrery/protocol/runes/v1/spells";
import {
  type Board,
  type CellPreview,
  canAfford,
  costOf,
  elementOf,
  inRange,
  type Laying,
  layingsOf,
  NOTHING,
  PLAIN_CASTING,
  preview,
} from "../../src/shared/index.ts";

/** What the player has picked so far, which may not be a legal choice yet. */
export interface Plan {
  readonly step: Direction;
  readonly spell?: Spell;
  readonly target?: number;
}

/** The view, unpacked. */
export interface Situation {
  readonly arena: ArenaView;
  readonly field: Field;
  readonly board: Board;
  readonly me: Mage;
  /** In a sandbox, flowers are never lacking. */
  readonly isSandbox: boolean;
}

export type Obstacle = "no_target" | "out_of_range" | "not_enough_flowers";

export interface Outlook {
  /** Without the spell, while there is an obstacle to it. */
  readonly choice: Choice;
  readonly obstacle: Obstacle | undefined;
  readonly layings: readonly Laying[];
  readonly previews: readonly CellPreview[];
}

export const NO_PLAN: Plan = { step: Direction.UNSPECIFIED };
const FREE_RANGE = 64;
export const FREE_DELAY = 3;

/** Laying an element freely in a sandbox is aimed like a spell, though it has no id. */
export function freeSpell(element: Element): Spell {
  return Spell.create({ element, range: FREE_RANGE, delay: FREE_DELAY, shape: [{ ahead: 0, right: 0 }] });
}

export function isFree(spell: Spell | undefined): boolean {
  return spell?.spellId === "";
}

export function castingOf({ arena }: Situation, spell?: Spell): Casting {
  return isFree(spell) ? PLAIN_CASTING : (arena.casting ?? PLAIN_CASTING);
}

export function isAffordable(situation: Situation, spell: Spell): boolean {
  return situation.isSandbox || canAfford(situation.me.flowers, costOf(spell, castingOf(situation)));
}

export function reaches(situation: Situation, spell: Spell, target: number): boolean {
  return inRange(spell, castingOf(situation, spell), { origin: situation.me.cell, target, size: situation.board.size });
}

export function outlookOf(situation: Situation, { step, spell, target }: Plan): Outlook {
  const { board, me } = situation;
  const bare = { choice: { step, spellId: "", target: 0 }, layings: [], previews: [] };
  if (!spell) return { ...bare, obstacle: undefined };
  const lack = isAffordable(situation, spell) ? undefined : "not_enough_flowers";
  if (target === undefined) return { ...bare, obstacle: lack ?? "no_target" };
  if (!reaches(situation, spell, target)) return { ...bare, obstacle: lack ?? "out_of_range" };
  const layings = layingsOf(spell, castingOf(situation, spell), { origin: me.cell, target, size: board.size }, me.seat);
  const choice = lack ? bare.choice : { step, spellId: spell.spellId, target };
  return { choice, obstacle: lack, layings, previews: preview(board, layings) };
}

/** What the field shows on a cell: the aim's preview, or else the rune that lies there. */
export function runeShownOn(
  cell: number,
  { runes }: Board,
  { previews }: Outlook,
): { element?: Element; countdown?: number } | undefined {
  const aimed = previews.find((each) => each.cell === cell);
  if (aimed && "element" in aimed) return aimed;
  if (aimed) return { element: aimed.outcome === "cancelled" ? NOTHING : undefined };
  const rune = runes.find((each) => each.cell === cell);
  return rune && { element: elementOf(rune), countdown: rune.countdown };
}

export function isSameChoice(one: Choice, other: Choice | undefined): boolean {
  return one.step === other?.step && one.spellId === other.spellId && one.target === other.target;
}

export function planOf(choice: Choice | undefined, book: readonly Spell[]): Plan {
  const spell = book.find(({ spellId }) => spellId === choice?.spellId);
  return choice ? { step: choice.step, spell, target: spell && choice.target } : NO_PLAN;
}

/** The choice that a seat's view holds, ready to be drawn. It offers no range to aim within. */
export function sealedIn(
  { arena, choice }: GetMatchResponse,
  { field, board }: Situation,
  book: readonly Spell[],
): { situation: Situation; plan: Plan; outlook: Outlook } | undefined {
  const me = arena?.mages[arena.seat];
  if (!arena || !me || !choice) return undefined;
  const situation = { arena, field, board, me, isSandbox: false };
  const plan = planOf(choice, book);
  return { situation, plan: { ...plan, spell: undefined }, outlook: outlookOf(situation, plan) };
}
