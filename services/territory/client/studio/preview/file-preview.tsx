import type { PreviewFileRequest, PreviewFileResponse } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button, Dialog, Loaded, Problem, useTapGuard, words } from "#kit";
import { Menu } from "../controls.tsx";
import { QuestionLine } from "../questions/question-list.tsx";
import { Skipped } from "../skipped.tsx";
import { studio } from "../studio.ts";
import { encodingLabel } from "./encodings.ts";
import "./file-preview.css";
import { t } from "./messages.ts";

function Contents(preview: PreviewFileResponse): JSX.Element {
  const { problem, excerpt, questions, questionCount, names } = preview;
  return (
    <>
      <Problem>{problem}</Problem>
      {excerpt && <pre class="studio-excerpt small">{excerpt}</pre>}
      <Skipped {...preview} isOpen={false} />
      {names.length > 0 && <p class="small muted">{t.names}</p>}
      <ul class="studio-list">
        {questions.map((question, at) => (
          <li key={at}>
            <QuestionLine question={question} />
          </li>
        ))}
        {names.map((name, at) => (
          <li key={at}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {questionCount > questions.length && <p class="small muted">{t.more(questionCount - questions.length)}</p>}
    </>
  );
}

interface Props {
  readonly request: Omit<PreviewFileRequest, "encoding">;
  /** With the encoding of the text on show, or undefined when the file is turned down. */
  onDecide(encoding: string | undefined): void;
}

/** What was read in a file, before any of it is stored. */
export function FilePreview({ request, onDecide }: Props): JSX.Element {
  const [chosen, setChosen] = useState("");
  const preview = studio.useQuery("previewFile", { ...request, encoding: chosen });
  // The menu stays up, and keeps the focus, while the next reading is on its way.
  const last = useRef(preview.value);
  last.current = preview.value ?? last.current;
  const { encoding = "", encodings = [] } = last.current ?? {};
  const usable = preview.value?.problem === "" ? preview.value : undefined;
  const choices = [...(chosen || encoding ? [] : [""]), ...encodings];
  useTapGuard(usable?.encoding ?? "none");

  return (
    <Dialog title={request.fileName} wide onClose={() => onDecide(undefined)}>
      <div class="studio-preview stack">
        {encodings.length > 0 && (
          <div data-steady>
            <Menu<string>
              label={t.encoding}
              hint={t.encodingHint}
              value={chosen || encoding}
              options={choices.map((name) => [name, encodingLabel(name)])}
              onChange={setChosen}
            />
          </div>
        )}
        <Loaded from={preview}>{(value) => <Contents {...value} />}</Loaded>
      </div>
      <div class="studio-dialog-foot studio-preview-actions dialog-actions">
        <Button onClick={() => onDecide(undefined)}>{words.cancel}</Button>
        {usable && (
          <Button kind="primary" onClick={() => onDecide(usable.encoding)}>
            {request.isOutline ? t.useCells(usable.cellCount) : t.addQuestions(usable.questionCount)}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
