import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Form, language, Problem, toast, useTapGuard, words } from "#kit";
import { difficultyNames } from "../../names.ts";
import { Switch, TextBox } from "../controls.tsx";
import { t as common } from "../messages.ts";
import { LIMITS, studio } from "../studio.ts";
import { t } from "./messages.ts";
import { type Answer, DIFFICULTIES, questionOf, type Sheet, sheetOf, unfinishedSheet } from "./sheet.ts";

const MAX_CHOICES = 8;

interface Props {
  readonly worldId: string;
  /** Left out for a new question. */
  readonly editing?: DraftQuestion | undefined;
  onSaved?(questionId: number): void;
  onClose(): void;
}

export function QuestionDialog({ worldId, editing, onSaved, onClose }: Props): JSX.Element {
  const kept = unfinishedSheet(worldId, editing);
  const [blank, setBlank] = useState(sheetOf(editing?.question));
  const [isResumed, setResumed] = useState(kept.get() !== undefined);
  const [savedId, setSavedId] = useState(0);
  const sheet = kept.get() ?? blank;
  useTapGuard(`${savedId} ${isResumed}`);
  const [flaw, setFlaw] = useState<string | undefined>(undefined);
  const save = studio.useCommand("saveQuestion", { inline: true });

  function change(changes: Partial<Sheet>): void {
    kept.set({ ...sheet, ...changes });
    setFlaw(undefined);
  }
  function discard(): void {
    kept.set(undefined);
    setResumed(false);
  }
  const changeAnswer = (at: number, changes: Partial<Answer>): void =>
    change({ answers: sheet.answers.map((answer, other) => (other === at ? { ...answer, ...changes } : answer)) });

  /** With its `form`, the dialog stays open for the next question. */
  async function submit(form?: HTMLFormElement | null): Promise<void> {
    const question = questionOf(sheet);
    if (typeof question === "string") return setFlaw(question);
    const saved = await save.run({ worldId, questionId: editing?.questionId, question, language: language.value });
    if (!saved) return;
    discard();
    onSaved?.(saved.questionId);
    if (!form) return onClose();
    toast(t.savedOne, "good");
    setSavedId(saved.questionId);
    setBlank(sheetOf({ topic: question.topic, difficulty: question.difficulty }));
    form.querySelector("textarea")?.focus();
  }

  return (
    <Dialog title={editing ? t.edit : t.write} onClose={onClose}>
      {isResumed && (
        <Button size="small" onClick={discard}>
          {common.discard}
        </Button>
      )}
      <Form onSubmit={() => submit()}>
        <TextBox
          label={t.question}
          rows={2}
          autofocus
          maxLength={LIMITS.question}
          value={sheet.text}
          onChange={(text) => change({ text })}
        />
        <fieldset class="studio-answers">
          <legend class="field-label">{t.answers}</legend>
          {sheet.answers.map(({ text, isRight }, at) => (
            <div key={at}>
              <input
                type="checkbox"
                aria-label={t.isRight(at + 1)}
                checked={isRight}
                onChange={() => changeAnswer(at, { isRight: !isRight })}
              />
              <TextBox
                label={t.answer(at + 1)}
                hideLabel
                maxLength={LIMITS.choice}
                value={text}
                onChange={(typed) => changeAnswer(at, { text: typed })}
              />
            </div>
          ))}
          {sheet.answers.length < MAX_CHOICES && (
            <Button
              kind="quiet"
              size="small"
              icon="plus"
              onClick={() => change({ answers: [...sheet.answers, { text: "", isRight: false }] })}
            >
              {t.addAnswer}
            </Button>
          )}
        </fieldset>
        <Switch label={t.keepOrder} value={sheet.keepOrder} onChange={(keepOrder) => change({ keepOrder })} />
        <TextBox
          label={t.topic}
          hint={t.topicHint}
          maxLength={LIMITS.name}
          value={sheet.topic}
          onChange={(topic) => change({ topic })}
        />
        <Choice
          label={t.difficulty}
          value={sheet.difficulty}
          options={DIFFICULTIES.map((value) => ({ value, label: difficultyNames[value] }))}
          onChange={(difficulty) => change({ difficulty })}
        />
        <div class="studio-dialog-foot stack">
          <Problem>{flaw ?? save.problem}</Problem>
          <div class="dialog-actions">
            {!editing && !onSaved && (
              <Button pending={save.pending} onClick={(event) => submit(event.currentTarget.form)}>
                {t.saveAndNext}
              </Button>
            )}
            <Button type="submit" kind="primary" pending={save.pending}>
              {words.save}
            </Button>
          </div>
        </div>
      </Form>
    </Dialog>
  );
}
