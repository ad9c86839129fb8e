import type { Field } from "@orrery/protocol/runes/v1/arena";
import type { TurnReport } from "@orrery/protocol/runes/v1/report";
import type { ArenaView } from "@orrery/protocol/runes/v1/runes";
import { useEffect, useRef, useState } from "preact/hooks";
import { reducedMotion } from "#kit";

/** When the spells of effects.css land, and when its last number has floated away. */
const LANDING_MS = 450;
export const TURN_MS = 2600;

/** Whether `reportNumber` changed less than this long ago. Never with reduced motion, nor for the first one seen. */
function useIsRecent(reportNumber: number, durationMs: number, isStill: boolean): boolean {
  const [settled, setSettled] = useState(reportNumber);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(reportNumber), isStill ? 0 : durationMs);
    return () => clearTimeout(timer);
  }, [reportNumber, isStill]);
  return settled !== reportNumber && !reducedMotion.value && !isStill;
}

export function useIsPlaying({ reportNumber }: ArenaView, isStill = false): boolean {
  return useIsRecent(reportNumber, TURN_MS, isStill);
}

/** The report to act out, if any, and the field to show: the old one until the spells have landed. */
export function usePlayback(
  arena: ArenaView,
  field: Field,
  isStill = false,
): { field: Field; report: TurnReport | undefined } {
  const shown = useRef(field);
  if (!useIsRecent(arena.reportNumber, LANDING_MS, isStill)) shown.current = field;
  return { field: shown.current, report: useIsPlaying(arena, isStill) ? arena.report : undefined };
}
