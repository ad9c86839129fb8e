import { Question } from "@orrery/protocol/territory/v1/content";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Dialog, Form, language, Problem, toast, useTapGuard, words } from "#kit";
import { MAX_QUESTION_CHARACTERS } from "../../../src/rules/limits.ts";
import { difficultyNames } from "../../names.ts";
import { TextBox } from "../controls.tsx";
import { t as common } from "../messages.ts";
import { PictureField } from "../picture-field.tsx";
import { LIMITS, studio } from "../studio.ts";
import "./editor.css";
import { t } from "./editor-messages.ts";
import { ExtraFields } from "./extra-fields.tsx";
import { GapFields } from "./gap-fields.tsx";
import { KeyFields, KindMenu } from "./key-fields.tsx";
import { Flaw } from "./key-of.ts";
import { t as list } from "./messages.ts";
import { Drawn } from "./passage-box.tsx";
import { questionOf } from "./question-of.ts";
import { asKind, DIFFICULTIES, kindOfSheet, type Sheet, sheetOf } from "./sheet.ts";
import { TrialDialog } from "./trial-dialog.tsx";
import { unfinishedSheet } from "./unfinished-sheet.ts";

const KINDS = Object.values(QuestionKind).filter((kind) => Object.hasOwn(t.kinds, kind));

interface Props {
  readonly worldId: string;
  /** Left out for a new question. */
  readonly editing?: DraftQuestion | undefined;
  onSaved?(questionId: number): void;
  onClose(): void;
}

export function QuestionDialog({ worldId, editing, onSaved, onClose }: Props): JSX.Element {
  const kept = unfinishedSheet(worldId, editing);
  const [blank, setBlank] = useState(() => sheetOf(editing?.question ?? Question.create(), language.value));
  const [isResumed, setResumed] = useState(kept.get() !== undefined);
  const [savedId, setSavedId] = useState(0);
  const sheet = kept.get() ?? blank;
  useTapGuard(`${savedId} ${isResumed}`);
  const [flaw, setFlaw] = useState<string | undefined>(undefined);
  const [tried, setTried] = useState<Question | undefined>(undefined);
  const save = studio.useCommand("saveQuestion", { inline: true });

  function change(changes: Partial<Sheet>): void {
    kept.set({ ...sheet, ...changes });
    setFlaw(undefined);
  }
  function discard(): void {
    kept.set(undefined);
    setResumed(false);
  }
  function finished(): Question | undefined {
    try {
      return questionOf(sheet, language.value, editing?.question);
    } catch (error) {
      if (!(error instanceof Flaw)) throw error;
      const reason = t[error.code](error.typed);
      setFlaw(error.gap ? t.inGap(error.gap, reason) : reason);
      return undefined;
    }
  }

  /** With its `form`, the dialog stays open for the next question. */
  async function submit(form?: HTMLFormElement | null): Promise<void> {
    const question = finished();
    if (!question) return;
    const saved = await save.run({ worldId, questionId: editing?.questionId, question, language: language.value });
    if (!saved) return;
    discard();
    onSaved?.(saved.questionId);
    if (!form) return onClose();
    toast(t.savedOne, "good");
    setSavedId(saved.questionId);
    const { topic, difficulty } = question;
    setBlank(asKind(sheetOf(Question.create({ topic, difficulty }), language.value), kindOfSheet(sheet)));
    form.querySelector("textarea")?.focus();
  }

  const fields = { worldId, sheet, onChange: change };
  return (
    <>
      <Dialog title={editing ? list.edit : list.write} onClose={onClose}>
        {isResumed && (
          <Button size="small" onClick={discard}>
            {common.discard}
          </Button>
        )}
        <Form onSubmit={() => submit()}>
          <KindMenu kinds={KINDS} value={kindOfSheet(sheet)} onChange={(kind) => change(asKind(sheet, kind))} />
          <TextBox
            label={t.question}
            hint={t.formulaHint}
            rows={sheet.kind === QuestionKind.GAPS || sheet.text.length > 120 ? 5 : 2}
            autofocus
            allowsParagraphs
            maxLength={MAX_QUESTION_CHARACTERS}
            value={sheet.text}
            onChange={(text) => change({ text })}
          />
          <Drawn text={sheet.text} />
          {sheet.kind === QuestionKind.GAPS ? <GapFields {...fields} /> : <KeyFields key={savedId} {...fields} />}
          <PictureField worldId={worldId} value={sheet.picture} onChange={(picture) => change({ picture })} />
          <ExtraFields {...fields} />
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
          <Button icon="play" onClick={() => setTried(finished())}>
            {t.tryIt}
          </Button>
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
      {tried && <TrialDialog question={tried} onClose={() => setTried(undefined)} />}
    </>
  );
}
