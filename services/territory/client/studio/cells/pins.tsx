import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, useTapGuard } from "#kit";
import { t as questionWords } from "../questions/messages.ts";
import { QuestionDialog } from "../questions/question-dialog.tsx";
import { QuestionLine, QuestionList } from "../questions/question-list.tsx";
import { studio, wordsOf } from "../studio.ts";
import type { Draft } from "../use-draft.ts";
import { t } from "./messages.ts";

const MAX_PINS = 10;

interface Props {
  readonly draft: Draft;
  readonly pins: readonly number[];
  onChange(pins: number[]): void;
}

export function Pins({ draft, pins, onChange }: Props): JSX.Element {
  const { worldId } = draft;
  const [dialog, setDialog] = useState<"choose" | "write" | undefined>(undefined);
  const pinned = studio.useQuery("listQuestions", pins.length > 0 ? { worldId, questionIds: [...pins] } : undefined);
  const toggle = (id: number): void => onChange(pins.includes(id) ? pins.filter((pin) => pin !== id) : [...pins, id]);
  const close = (): void => setDialog(undefined);
  // The next pin moves up under the finger that removed one.
  useTapGuard(dialog ?? pins.length);
  const isFull = pins.length >= MAX_PINS;
  return (
    <div class="studio-group stack">
      <h3 class="field-label">{t.pinned}</h3>
      {pins.length === 0 && <p class="small muted">{t.pinnedAbout}</p>}
      <ol class="studio-list">
        {pins.map((pin) => {
          const found = pinned.value?.questions.find(({ questionId }) => questionId === pin);
          return (
            <li key={pin}>
              {found ? <QuestionLine question={found.question} /> : <p class="studio-question muted">…</p>}
              <Button kind="quiet" icon="close" label={t.unpin} onClick={() => toggle(pin)} />
            </li>
          );
        })}
      </ol>
      <div class="studio-pair">
        <Button size="small" onClick={() => setDialog("choose")}>
          {t.choose}
        </Button>
        <Button size="small" disabled={isFull} onClick={() => setDialog("write")}>
          {questionWords.write}
        </Button>
      </div>
      {dialog === "write" && <QuestionDialog worldId={worldId} onSaved={toggle} onClose={close} />}
      {dialog === "choose" && (
        <Dialog title={t.choose} wide onClose={close}>
          <QuestionList
            draft={draft}
            actions={({ questionId, question }) => (
              <input
                type="checkbox"
                class="studio-list-tick"
                aria-label={t.pin(wordsOf(question?.text))}
                checked={pins.includes(questionId)}
                disabled={isFull && !pins.includes(questionId)}
                onChange={() => toggle(questionId)}
              />
            )}
          />
          <div class="studio-dialog-foot row spread">
            <span role="status">{t.pinLimit(pins.length, MAX_PINS)}</span>
            <Button kind="primary" onClick={close}>
              {t.done}
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
