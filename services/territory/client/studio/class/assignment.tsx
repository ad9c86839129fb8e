import { type Assignment, GoalKind } from "@orrery/protocol/territory/v1/assignment";
import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import { Button, Dialog, Form, Problem, words } from "#kit";
import { deadlineText } from "../../class/deadline.ts";
import { goalAmounts } from "../../class/goal-words.ts";
import { Menu, NumberBox } from "../controls.tsx";
import { type ClassProps, classroom } from "./classroom.ts";
import { t } from "./messages.ts";

const KINDS = [GoalKind.QUESTIONS, GoalKind.RIGHT_ANSWERS, GoalKind.CELLS];
const GRACE_HOURS = [0, 1, 24, 72, 168];
const USUAL_GOAL = 20;

/** As a `datetime-local` box holds it. */
function localTime(atMs: number): string {
  return atMs ? new Date(atMs - new Date(atMs).getTimezoneOffset() * 60_000).toISOString().slice(0, 16) : "";
}

function AssignmentDialog({ worldId, group, onClose }: ClassProps & { onClose(): void }): JSX.Element {
  const mostOf = (kind: GoalKind): number => (kind === GoalKind.CELLS ? group.mostCells : group.mostQuestions);
  const usual = {
    goalKind: GoalKind.QUESTIONS,
    goal: Math.min(USUAL_GOAL, group.mostQuestions),
    dueAtMs: 0,
    offlineGraceHours: 24,
  };
  const [assignment, setAssignment] = useState<Assignment>(group.assignment ?? usual);
  const [isOutOfRange, setOutOfRange] = useState(false);
  const setting = classroom.useCommand("setAssignment", { inline: true });
  const id = useId();
  const { goalKind, goal, dueAtMs, offlineGraceHours } = assignment;
  const most = mostOf(goalKind);
  const change = (changes: Partial<Assignment>): void => setAssignment({ ...assignment, ...changes });

  async function save(wanted: Assignment | undefined): Promise<void> {
    const isOut = wanted !== undefined && (goal < 1 || goal > most);
    setOutOfRange(isOut);
    if (!isOut && (await setting.run({ worldId, assignment: wanted }))) onClose();
  }
  return (
    <Dialog title={t.assignment} onClose={onClose}>
      <Form onSubmit={() => save(assignment)}>
        <Menu
          label={t.goalKind}
          value={goalKind}
          options={KINDS.map((kind) => [kind, t.goalKinds[kind]] as const)}
          onChange={(kind) => change({ goalKind: kind, goal: Math.min(goal, mostOf(kind)) })}
        />
        <NumberBox label={t.goal} hint={t.most(most)} value={goal} onChange={(typed) => change({ goal: typed })} />
        <div class="field">
          <label class="field-label" for={id}>
            {t.deadline}
          </label>
          <input
            id={id}
            class="input"
            type="datetime-local"
            aria-describedby={`${id}-hint`}
            defaultValue={localTime(group.assignment?.dueAtMs ?? 0)}
            onInput={({ currentTarget }) => change({ dueAtMs: new Date(currentTarget.value).getTime() || 0 })}
          />
          <p id={`${id}-hint`} class="small muted">
            {t.deadlineHint}
          </p>
        </div>
        {dueAtMs > 0 && (
          <Menu
            label={t.grace}
            hint={t.graceHint}
            value={offlineGraceHours}
            options={[...new Set([...GRACE_HOURS, offlineGraceHours])].map(
              (hours) => [hours, t.within(hours)] as const,
            )}
            onChange={(hours) => change({ offlineGraceHours: hours })}
          />
        )}
        <Problem>{isOutOfRange ? t.badGoal(most) : setting.problem}</Problem>
        <Button type="submit" kind="primary" pending={setting.request?.assignment !== undefined}>
          {words.save}
        </Button>
        {group.assignment && (
          <Button kind="quiet" onClick={() => save(undefined)}>
            {t.dropGoal}
          </Button>
        )}
      </Form>
    </Dialog>
  );
}

export function AssignmentPanel(props: ClassProps): JSX.Element {
  const { assignment } = props.group;
  const [isOpen, setOpen] = useState(false);
  return (
    <section class="panel stack">
      <h2>{t.assignment}</h2>
      {assignment ? (
        <div>
          <p class="studio-figure">{goalAmounts[assignment.goalKind](assignment.goal)}</p>
          <p class="small muted">{deadlineText(assignment.dueAtMs)}</p>
        </div>
      ) : (
        <p class="small muted">{t.noAssignment}</p>
      )}
      <Button icon="flag" onClick={() => setOpen(true)}>
        {assignment ? t.changeGoal : t.setGoal}
      </Button>
      {isOpen && <AssignmentDialog {...props} onClose={() => setOpen(false)} />}
    </section>
  );
}
