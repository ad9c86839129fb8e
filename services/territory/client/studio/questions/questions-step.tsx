import { type DraftQuestion, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, orrery } from "#kit";
import { IconButton } from "../controls.tsx";
import { toCsv } from "../csv.ts";
import { download, FileDrop, Reports } from "../files.tsx";
import { t as common } from "../messages.ts";
import { studio, wordsOf } from "../studio.ts";
import type { StepProps } from "../use-draft.ts";
import { useSender } from "../use-sender.ts";
import { t } from "./messages.ts";
import { PasteDialog } from "./paste-dialog.tsx";
import { QuestionDialog } from "./question-dialog.tsx";
import { QuestionList } from "./question-list.tsx";
import { unfinishedSheet } from "./unfinished-sheet.ts";

/** Without a question, `write` begins a new one and `remove` takes them all. */
type Task = { readonly kind: "paste" | "write" | "remove"; readonly on?: DraftQuestion };

export function QuestionsStep({ draft }: StepProps): JSX.Element {
  const { worldId, world } = draft;
  const sender = useSender((file) => orrery.call(StudioServiceDefinition, "addQuestionFile", { worldId, ...file }));
  const removal = studio.useCommand("removeQuestions");
  const [task, setTask] = useState<Task | undefined>(undefined);
  const close = (): void => setTask(undefined);

  async function remove(question: DraftQuestion | undefined): Promise<void> {
    await draft.saved();
    if (await removal.run({ worldId, questionIds: question ? [question.questionId] : [], all: !question })) close();
  }

  return (
    <div class="studio-split studio-split-reversed">
      <section class="panel stack">
        <h2>{t.title}</h2>
        <p class="muted">{t.about}</p>
        <FileDrop label={t.upload} hint={t.uploadHint} worldId={worldId} sender={sender} />
        {task?.kind !== "paste" && <Reports sender={sender} summary={t.report} />}
        <div class="studio-pair">
          <Button onClick={() => setTask({ kind: "write" })}>{t.write}</Button>
          <Button onClick={() => setTask({ kind: "paste" })}>{t.paste}</Button>
        </div>
        <Button
          kind="quiet"
          size="small"
          onClick={() => download("questions.csv", toCsv(t.templateRows, navigator.language))}
        >
          {t.template}
        </Button>
      </section>
      <section class="panel stack">
        <div class="row spread">
          <h2>{t.count(world.questionCount)}</h2>
          {world.questionCount > 1 && (
            <Button kind="quiet" size="small" onClick={() => setTask({ kind: "remove" })}>
              {t.removeAll}
            </Button>
          )}
        </div>
        <QuestionList
          draft={draft}
          actions={(on) => (
            <>
              {unfinishedSheet(worldId, on).get() && <span class="chip">{common.notSaved}</span>}
              <IconButton icon="edit" label={t.edit} onClick={() => setTask({ kind: "write", on })} />
              <IconButton icon="remove" label={t.remove} onClick={() => setTask({ kind: "remove", on })} />
            </>
          )}
        />
      </section>
      {task?.kind === "write" && <QuestionDialog worldId={worldId} editing={task.on} onClose={close} />}
      {task?.kind === "remove" && (
        <Confirm
          title={task.on ? t.removeOne : t.removeAll}
          action={t.remove}
          danger
          pending={removal.pending}
          onConfirm={() => remove(task.on)}
          onClose={close}
        >
          <p dir="auto">{task.on ? wordsOf(task.on.question?.text) : t.count(world.questionCount)}</p>
          {draft.isPublished && <p class="muted">{t.removeAbout}</p>}
        </Confirm>
      )}
      {task?.kind === "paste" && <PasteDialog worldId={worldId} sender={sender} onClose={close} />}
    </div>
  );
}
