import type { Mage, Rune } from "@orrery/protocol/runes/v1/arena";
import type { Laying } from "./aiming.ts";
import { type Arena, afterTurn, isWalkable, MAX_HEALTH, newMage, terrainAt } from "./arena.ts";
import { elementOf } from "./blend.ts";
import { EFFECTS } from "./effects.ts";
import type { Board } from "./field.ts";
import { reachOf } from "./reach.ts";
import { Draft } from "./turn/draft.ts";
import { fire } from "./turn/firing.ts";
import { lay } from "./turn/laying.ts";
import { playTurn } from "./turn/resolve.ts";

/** What a rune does to a mage with no ward or poison on one cell, with the ground's help or hindrance, before any push. */
export interface Blow {
  readonly cell: number;
  readonly healthChange: number;
  readonly ward: number;
}

/**
 * The blows of the rune that these layings leave on a cell, if nothing more is laid: one for each cell in its reach where
 * a mage can stand. The turns until it fires are played first, since they may change the ground.
 */
export function blowsOf(board: Board, cell: number, layings: readonly Laying[] = []): Blow[] {
  const laid = new Draft({ ...board, mages: [] }, 0);
  lay(laid, layings);
  let arena = afterTurn(laid.before, laid.outcome());
  const runeNow = (): Rune | undefined => arena.runes.find((each) => each.cell === cell);
  while ((runeNow()?.countdown ?? 0) > 1) arena = afterTurn(arena, playTurn(arena, 0, [], { spells: [] }).outcome());
  const rune = runeNow();
  if (!rune || !EFFECTS.has(elementOf(rune))) return [];

  const cells = reachOf(elementOf(rune), cell, arena).filter((each) => isWalkable(terrainAt(arena, each)));
  // Health has a floor and a ceiling, so a whole blow shows only on the healthy, and a whole cure on the wounded.
  const wounded = struck(arena, rune, cells, 1);
  return struck(arena, rune, cells, MAX_HEALTH).map(({ cell, seat, health, ward }) => ({
    cell,
    healthChange: health < MAX_HEALTH ? health - MAX_HEALTH : (wounded[seat] as Mage).health - 1,
    ward,
  }));
}

function struck(arena: Arena, rune: Rune, cells: readonly number[], health: number): Mage[] {
  const mages = cells.map((cell, seat) => ({ ...newMage(seat, { playerId: "", bot: false }, cell), health }));
  const draft = new Draft({ ...arena, mages }, 0);
  fire(draft, [rune]);
  return draft.mages;
}
