import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { Button, lookUp } from "#kit";
import { MAX_ANSWERS, MAX_CHOICES, MAX_ITEMS, MAX_NAME_CHARACTERS } from "../../../src/rules/limits.ts";
import { Menu, Switch, TextBox } from "../controls.tsx";
import { AnswerLine } from "./answer-line.tsx";
import { t } from "./editor-messages.ts";
import { type Answer, blankAnswer, isTyped, type KeySheet, kindOfSheet } from "./sheet.ts";

export const kindName = (kind: QuestionKind): string => lookUp(t.kinds, kind) ?? "";

interface KindMenuProps {
  readonly kinds: readonly QuestionKind[];
  readonly value: QuestionKind;
  onChange(kind: QuestionKind): void;
}

export function KindMenu({ kinds, ...menu }: KindMenuProps): JSX.Element {
  return <Menu label={t.kind} options={kinds.map((kind) => [kind, kindName(kind)] as const)} {...menu} />;
}

interface Props {
  readonly worldId: string;
  readonly sheet: KeySheet;
  readonly isInGap?: boolean;
  onChange(changes: Partial<KeySheet>): void;
}

/** The answers of a question or of a gap, and how they are marked. */
export function KeyFields({ worldId, sheet, isInGap = false, onChange }: Props): JSX.Element {
  const { answers, keepOrder, matchCase = false, ignoreAccents = false, unit = "" } = sheet;
  const kind = kindOfSheet(sheet);
  const limit = isTyped(kind) ? MAX_ANSWERS : kind === QuestionKind.CHOICE && !isInGap ? MAX_CHOICES : MAX_ITEMS;
  const hint = lookUp(t.hints, kind);
  const put = (changed: Record<number, Answer | undefined>): void =>
    onChange({ answers: answers.map((answer, at) => changed[at] ?? answer) });
  return (
    <>
      <fieldset class="studio-answers">
        <legend class="field-label">{lookUp(t.legends, kind)}</legend>
        {answers.map((answer, at) => (
          <AnswerLine
            key={at}
            {...{ worldId, kind, isInGap, answer }}
            number={at + 1}
            onChange={(changes) => put({ [at]: { ...answer, ...changes } })}
            onMoveUp={() => put({ [at - 1]: answer, [at]: answers[at - 1] })}
          />
        ))}
        {hint && !isInGap && <p class="small muted">{hint}</p>}
        {answers.length < limit && (
          <Button
            kind="quiet"
            size="small"
            icon="plus"
            onClick={() => onChange({ answers: [...answers, blankAnswer(kind)] })}
          >
            {t.addAnswer}
          </Button>
        )}
      </fieldset>
      {(kind === QuestionKind.CHOICE || kind === QuestionKind.SELECT_ALL) && (
        <Switch label={t.keepOrder} value={keepOrder} onChange={(value) => onChange({ keepOrder: value })} />
      )}
      {kind === QuestionKind.TYPED && (
        <>
          <Switch label={t.matchCase} value={matchCase} onChange={(value) => onChange({ matchCase: value })} />
          <Switch
            label={t.ignoreAccents}
            value={ignoreAccents}
            onChange={(value) => onChange({ ignoreAccents: value })}
          />
        </>
      )}
      {kind === QuestionKind.NUMBER && (
        <TextBox
          label={t.unit}
          maxLength={MAX_NAME_CHARACTERS}
          value={unit}
          onChange={(value) => onChange({ unit: value })}
        />
      )}
    </>
  );
}
