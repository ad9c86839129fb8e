import type { CellPlan } from "@orrery/protocol/territory/v1/plan";
import { ChallengeKind } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Button, words } from "#kit";
import { KINDS, kindName } from "../../kinds.ts";
import { CheckInField } from "../check-ins/check-in-field.tsx";
import { Menu, TextBox } from "../controls.tsx";
import { nameOfCell, onMap, startsOf } from "../map/scene.ts";
import { PictureField } from "../picture-field.tsx";
import { LIMITS, textOf, wordsOf } from "../studio.ts";
import { cellPlan, type StepProps } from "../use-draft.ts";
import { t } from "./messages.ts";
import { Pins } from "./pins.tsx";

const MAX_PREREQUISITES = 10;

/** What the next tap on the map chooses for the cell. */
export type Picking = "lock" | "spot";

interface Props extends StepProps {
  readonly cellId: string;
  readonly picking: Picking | undefined;
  onPicking(picking: Picking): void;
  onClose(): void;
}

export function Inspector({ draft, cellId, picking, onPicking, onClose }: Props): JSX.Element {
  const cell = cellPlan(draft, cellId);
  const change = (changes: Partial<CellPlan>): void => draft.edit({ cell: { ...cell, ...changes } });
  const isAutomatic = cell.kind === ChallengeKind.UNSPECIFIED;
  const dealt = draft.check?.miniGames.find(({ cellIds }) => cellIds.includes(cellId))?.kind ?? ChallengeKind.QUIZ;
  const automatic = [
    ChallengeKind.UNSPECIFIED,
    isAutomatic ? `${t.automatic} (${kindName(dealt)})` : t.automatic,
  ] as const;
  const isStart = startsOf(draft).includes(cellId);
  const required = onMap(draft, cell.requiredCellIds);
  return (
    <section class="panel stack">
      <div class="studio-heading">
        <h2 dir="auto">{nameOfCell(draft, cellId)}</h2>
        <Button kind="quiet" icon="close" label={words.close} onClick={onClose} />
      </div>
      <TextBox
        label={t.name}
        maxLength={LIMITS.name}
        value={wordsOf(cell.name)}
        onChange={(name) => change({ name: textOf(name) })}
      />
      <TextBox
        label={t.description}
        rows={2}
        maxLength={LIMITS.description}
        value={wordsOf(cell.description)}
        onChange={(typed) => change({ description: textOf(typed) })}
      />
      <PictureField worldId={draft.worldId} value={cell.picture} onChange={(picture) => change({ picture })} />
      <CheckInField draft={draft} cellId={cellId} isPlacing={picking === "spot"} onPlace={() => onPicking("spot")} />
      {draft.plan.quizOnly ? (
        <p class="small muted">{t.quizOnly}</p>
      ) : (
        <Menu<ChallengeKind>
          label={t.challenge}
          value={cell.kind}
          options={[automatic, ...KINDS.map((kind) => [kind, kindName(kind)] as const)]}
          onChange={(kind) => change({ kind })}
        />
      )}
      {(draft.plan.quizOnly || isAutomatic || cell.kind === ChallengeKind.QUIZ) && (
        <Pins draft={draft} pins={cell.questionIndexes} onChange={(questionIndexes) => change({ questionIndexes })} />
      )}
      {required.length > 0 && (
        <div class="studio-group stack">
          <h3 class="field-label">{t.required}</h3>
          <ul class="studio-list">
            {required.map((other) => (
              <li key={other}>
                <bdi class="studio-question">{nameOfCell(draft, other)}</bdi>
                <Button
                  kind="quiet"
                  icon="close"
                  label={t.unrequire}
                  onClick={() => change({ requiredCellIds: required.filter((each) => each !== other) })}
                />
              </li>
            ))}
          </ul>
        </div>
      )}
      {!isStart && required.length < MAX_PREREQUISITES && (
        <Button icon="lock" aria-pressed={picking === "lock"} onClick={() => onPicking("lock")}>
          {t.require}
        </Button>
      )}
      <Button icon="flag" disabled={isStart} onClick={() => draft.edit({ plan: { startCellIds: [cellId] } })}>
        {isStart ? t.start : t.makeStart}
      </Button>
    </section>
  );
}
