import { type Choice, Direction } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import type { Spell } from "@orrery/protocol/runes/v1/spells";
import { useState } from "preact/hooks";
import { SHIFTS, shifted } from "../../src/shared/index.ts";
import { freeSpell, isAffordable, isFree, NO_PLAN, type Plan, planOf, reaches, type Situation } from "./plan.ts";

export interface Planner {
  readonly plan: Plan;
  /** Those of the picked element. */
  readonly spells: readonly Spell[];
  /** Picking the same step or element again takes it back. */
  pickStep(step: Direction): void;
  pickElement(element: Element): void;
  pickSpell(spell: Spell | undefined): void;
  /** Aims at it, or reads it. It never steps, so that looking commits to nothing. */
  pickCell(cell: number): void;
  nudgeTarget(direction: Direction): void;
  clear(): void;
  /** Something is picked that is not sealed. */
  readonly isDraft: boolean;
  /** Back to what is sealed, or to nothing. */
  discard(): void;
}

interface Options {
  readonly book: readonly Spell[];
  readonly canLayFreely: boolean;
  /** What the server holds for this turn, which a reload starts from. */
  readonly sealed: Choice | undefined;
}

/** The plan for this turn. Each turn starts from none. */
export function usePlan(situation: Situation, { book, canLayFreely, sealed }: Options): Planner {
  const { arena, board, me } = situation;
  // A match keeps the number of its last turn once that is played, so its turns are told apart by their reports.
  const turn = situation.isSandbox ? arena.turn : arena.reportNumber;
  const [draft, setDraft] = useState<{ turn: number; plan: Plan } | undefined>(undefined);
  const settled = planOf(sealed, book);
  const plan = draft?.turn === turn ? draft.plan : settled;
  const change = (part: Partial<Plan>): void => setDraft({ turn, plan: { ...plan, ...part } });
  const spellsOf = (element: Element): Spell[] => [
    ...(canLayFreely ? [freeSpell(element)] : []),
    ...book.filter((spell) => spell.element === element),
  ];

  function pickStep(step: Direction): void {
    if (!arena.steps.includes(step)) return;
    change({
      step: step === plan.step ? Direction.UNSPECIFIED : step,
      ...(isFree(plan.spell) && { spell: undefined }),
    });
  }

  function pickElement(element: Element): void {
    const all = spellsOf(element).filter((spell) => !isFree(spell) || !plan.spell || isFree(plan.spell));
    const affordable = all.filter((spell) => isAffordable(situation, spell));
    const { target } = plan;
    const reaching = affordable.find((spell) => target === undefined || reaches(situation, spell, target));
    if (element === plan.spell?.element) change({ spell: undefined });
    else pickSpell(reaching ?? affordable[0] ?? all[0]);
  }

  function pickSpell(spell: Spell | undefined): void {
    if (spell) change({ spell, ...(isFree(spell) && NO_PLAN) });
  }

  return {
    plan,
    spells: plan.spell ? spellsOf(plan.spell.element) : [],
    pickStep,
    pickElement,
    pickSpell,
    pickCell: (target) => change({ target }),
    nudgeTarget(direction) {
      const from = plan.target ?? me.cell;
      change({ target: shifted(from, SHIFTS[direction], board.size) ?? from });
    },
    clear: () => setDraft({ turn, plan: NO_PLAN }),
    isDraft: plan.step !== settled.step || plan.spell !== settled.spell || plan.target !== settled.target,
    discard: () => setDraft(undefined),
  };
}
