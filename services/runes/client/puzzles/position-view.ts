import type { Mage } from "@orrery/protocol/runes/v1/arena";
import { ArenaView } from "@orrery/protocol/runes/v1/runes";
import { castingAt, legalSteps, MAX_HEALTH, writeField } from "../../src/shared/index.ts";
import { type Position, turnOf } from "../../src/shared/puzzles/index.ts";

/** A puzzle is played on the device, and shown as a sandbox's view would be. */
export function viewOf(position: Position): ArenaView {
  const { arena, report, puzzle, turnsLeft } = position;
  const player = arena.mages[0] as Mage;
  return ArenaView.create({
    field: writeField(arena),
    turn: turnOf(position),
    mages: [...arena.mages],
    maxHealth: MAX_HEALTH,
    casting: castingAt(arena, player.cell),
    steps: legalSteps(arena, player),
    report,
    reportNumber: puzzle.turns - turnsLeft,
  });
}
