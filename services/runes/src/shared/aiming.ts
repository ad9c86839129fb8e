import { type Choice, Direction } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import { type Casting, PushKind, type Spell, type SpellBook } from "@orrery/protocol/runes/v1/spells";
import { oppositeOf } from "./axes.ts";
import { cellAt, columnOf, distance, rowOf, SHIFTS, type Shift, STILL, shiftBetween } from "./grid.ts";

export const PLAIN_CASTING: Casting = { rangeChange: 0, discount: 0, mirrored: false };

export interface Aim {
  /** Where the caster begins the turn, whatever step they take. */
  readonly origin: number;
  readonly target: number;
  readonly size: number;
}

/** One element on its way to one cell. */
export interface Laying {
  readonly cell: number;
  readonly seat: number;
  readonly element: Element;
  readonly delay: number;
  readonly push: Shift;
}

export function spellOf(book: SpellBook, choice: Choice | undefined): Spell | undefined {
  return choice?.spellId ? book.spells.find(({ spellId }) => spellId === choice.spellId) : undefined;
}

export function rangeOf(spell: Spell, casting: Casting): number {
  return Math.max(1, spell.range + casting.rangeChange);
}

export function inRange(spell: Spell, casting: Casting, { origin, target, size }: Aim): boolean {
  return distance(origin, target, size) <= rangeOf(spell, casting);
}

export function elementLaid(spell: Spell, casting: Casting): Element {
  return casting.mirrored ? oppositeOf(spell.element) : spell.element;
}

/** Away from the caster, along the longer axis. An exact diagonal faces east or west, and the caster's own cell north. */
export function facingOf({ origin, target, size }: Aim): Shift {
  const { x, y } = shiftBetween(origin, target, size);
  if (x !== 0 && Math.abs(x) >= Math.abs(y)) return x > 0 ? SHIFTS[Direction.EAST] : SHIFTS[Direction.WEST];
  return y > 0 ? SHIFTS[Direction.SOUTH] : SHIFTS[Direction.NORTH];
}

/** The cells of a spell's shape that lie inside the wall. */
export function footprint(spell: Spell, aim: Aim): number[] {
  const facing = facingOf(aim);
  const [x, y] = [columnOf(aim.target, aim.size), rowOf(aim.target, aim.size)];
  const cells: number[] = [];
  for (const { ahead, right } of spell.shape) {
    const cell = cellAt(x + ahead * facing.x - right * facing.y, y + ahead * facing.y + right * facing.x, aim.size);
    if (cell !== undefined) cells.push(cell);
  }
  return cells;
}

export function layingsOf(spell: Spell, casting: Casting, aim: Aim, seat: number): Laying[] {
  const element = elementLaid(spell, casting);
  const facing = facingOf(aim);
  return footprint(spell, aim).map((cell) => {
    const way = pushWay(spell.push, facing, shiftBetween(aim.target, cell, aim.size));
    return { cell, seat, element, delay: spell.delay, push: scaled(way, spell.pushDistance) };
  });
}

function pushWay(kind: PushKind, facing: Shift, fromTarget: Shift): Shift {
  const outward = { x: Math.sign(fromTarget.x), y: Math.sign(fromTarget.y) };
  switch (kind) {
    case PushKind.AHEAD:
      return facing;
    case PushKind.BACK:
      return scaled(facing, -1);
    case PushKind.OUTWARD:
      return outward.x === 0 && outward.y === 0 ? facing : outward;
    case PushKind.INWARD:
      return scaled(outward, -1);
    case PushKind.UNSPECIFIED:
      return STILL;
  }
}

function scaled({ x, y }: Shift, factor: number): Shift {
  // Adding 0 turns -0 into the 0 that a stored event gives back.
  return { x: x * factor + 0, y: y * factor + 0 };
}
