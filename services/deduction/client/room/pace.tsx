import { StepKind } from "@orrery/protocol/deduction/v1/play";
import { type Pace, Timers } from "@orrery/protocol/deduction/v1/table";
import type { JSX } from "preact";
import { Choice, labelled, Select } from "#kit";
import { timerOf } from "../steps.ts";
import { formatDuration } from "../words/duration.ts";
import { stepKindName } from "../words/terms.ts";
import { t } from "./messages.ts";

const SECONDS = [10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 480, 600, 900, 1800, 3600, 14_400, 43_200, 86_400];
const TIMED = [
  StepKind.NIGHT_ACTIONS,
  StepKind.NIGHT_REACTIONS,
  StepKind.ELECTION,
  StepKind.LYNCH,
  StepKind.LYNCH_ROUND_2,
  StepKind.TWILIGHT,
];
const FIELDS = TIMED.map(timerOf);

/** The timers with their gaps filled, and the name of the pace that they make, or `custom`. */
export function paceOf(paces: readonly Pace[], chosen: Timers | undefined): { name: string; timers: Timers } {
  const standard = paces.find(({ name }) => name === "standard")?.timers;
  const timers = Timers.create(
    Object.fromEntries(FIELDS.map((field) => [field, chosen?.[field] || standard?.[field]])),
  );
  const pace = paces.find((each) => FIELDS.every((field) => each.timers?.[field] === timers[field]));
  return { name: pace?.name ?? "custom", timers };
}

interface Props {
  readonly paces: readonly Pace[];
  readonly chosen: Timers | undefined;
  onChange(timers: Timers | undefined): void;
}

export function PaceEditor({ paces, chosen, onChange }: Props): JSX.Element {
  const { name, timers } = paceOf(paces, chosen);
  return (
    <>
      <Choice
        label={t.pace}
        value={name}
        options={paces.map((pace) => ({ value: pace.name, label: t.paces[pace.name] ?? pace.name }))}
        onChange={(value) => onChange(paces.find((pace) => pace.name === value)?.timers)}
      />
      <p class="small muted">
        {t.paceAbout(formatDuration(timers.nightActionsSeconds), formatDuration(timers.lynchSeconds))}
      </p>
      <details class="lyc-more">
        <summary>{t.timers}</summary>
        <div>
          {TIMED.map((kind) => (
            <Select
              key={kind}
              label={kind === StepKind.LYNCH_ROUND_2 ? t.secondRound : stepKindName(kind)}
              value={timers[timerOf(kind)]}
              options={labelled([...new Set([...SECONDS, timers[timerOf(kind)]])], formatDuration)}
              onChange={(seconds) => onChange({ ...timers, [timerOf(kind)]: seconds })}
            />
          ))}
        </div>
      </details>
    </>
  );
}
