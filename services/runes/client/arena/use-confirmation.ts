import { type Choice, Direction } from "@orrery/protocol/runes/v1/arena";
import type { Element } from "@orrery/protocol/runes/v1/elements";
import { useState } from "preact/hooks";
import { t } from "../text/arena.ts";
import { isFree, isSameChoice, type Outlook } from "./plan.ts";
import { useLastCall } from "./use-last-call.ts";
import type { Planner } from "./use-plan.ts";

export interface Sending {
  /** Unset in a sandbox. */
  readonly match?: { readonly choice?: Choice; readonly dueAtMs: number };
  readonly pending: boolean;
  onChoose(choice: Choice): void;
  onLay?(element: Element, cell: number): void;
}

interface Confirmation {
  /** What the button says. */
  readonly label: string;
  readonly isSealed: boolean;
  /** There is nothing left to send. */
  readonly isDone: boolean;
  /** How many elements were laid freely. Each empties the plan, with no new turn. */
  readonly layings: number;
  confirm(): void;
}

/** Sends the plan, when the player confirms it or the turn is about to end. */
export function useConfirmation(
  { plan, clear }: Planner,
  { choice, obstacle }: Outlook,
  { match, pending, onChoose, onLay }: Sending,
): Confirmation {
  const [layings, setLayings] = useState(0);
  const steps = choice.step !== Direction.UNSPECIFIED;
  const passes = !steps && choice.spellId === "";
  const isJustSent = useLastCall(match && !match.choice && !passes ? choice : undefined, match?.dueAtMs ?? 0, onChoose);
  const isSealed = !obstacle && isSameChoice(choice, match?.choice);
  // The tap that was meant for the plan just sent must not pass the turn after it.
  const isLate = isJustSent && passes && !plan.spell;
  const isDone = isSealed || isLate;

  function confirm(): void {
    if (obstacle || isDone || pending) return;
    if (plan.spell && isFree(plan.spell)) {
      onLay?.(plan.spell.element, choice.target);
      clear();
      setLayings(layings + 1);
    } else onChoose(choice);
  }

  const action = isFree(plan.spell) ? t.lay : plan.spell ? (steps ? t.both : t.cast) : steps ? t.step : t.pass;
  return { label: isSealed ? t.ready : isLate ? t.sent : action, isSealed, isDone, layings, confirm };
}
