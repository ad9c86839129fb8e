import { type Step, StepKind } from "@orrery/protocol/deduction/v1/play";
import { planBotTurns } from "./bots/agenda.ts";
import { procedureOf } from "./day/motions.ts";
import type { Draft } from "./draft.ts";
import { secondsFor, withTimeToRead } from "./table/timers.ts";

export type NextStep = Pick<Step, "kind"> & Partial<Pick<Step, "lynch" | "candidates" | "plea">>;

export function openStep(draft: Draft, { kind, lynch = 0, candidates = [], plea = false }: NextStep): void {
  const { match, nowMs } = draft;
  const last = match.turn.step;
  const day = kind === StepKind.NIGHT_ACTIONS ? last.day + 1 : last.day;
  const step = { number: last.number + 1, kind, day, lynch, candidates, plea };
  const share = kind === StepKind.LYNCH ? procedureOf(match).timeShare : 1;
  const seconds = secondsFor(match.setup.timers, kind) * share;
  const lengthMs = withTimeToRead(seconds, step, last) * 1000;
  const botTurns = planBotTurns(match, step, lengthMs, draft.random);
  draft.emit({ type: "StepOpened", step, atMs: nowMs, dueAtMs: nowMs + lengthMs, botTurns });
}
