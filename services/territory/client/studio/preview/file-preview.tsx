import { AnswerNotation, SheetLayout } from "@orrery/protocol/territory/v1/sheet";
import type { PreviewFileRequest } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Loaded, Problem, useTapGuard, words } from "#kit";
import { Menu } from "../controls.tsx";
import { studio } from "../studio.ts";
import type { Reading } from "../use-sender.ts";
import { ColumnChooser, NotationMenu } from "./column-chooser.tsx";
import { t as columns } from "./column-messages.ts";
import { Contents } from "./contents.tsx";
import { encodingLabel } from "./encodings.ts";
import "./file-preview.css";
import { t } from "./messages.ts";

interface Props {
  /** With an `encoding`, none is offered. */
  readonly request: PreviewFileRequest;
  /** With the reading that is on show, or undefined when the file is turned down. */
  onDecide(reading: Reading | undefined): void;
}

/** What was read in a file, before any of it is stored. */
export function FilePreview({ request, onDecide }: Props): JSX.Element {
  const [chosen, setChosen] = useState(request.encoding);
  const [layout, setLayout] = useState(() => SheetLayout.create());
  const [isAsking, setAsking] = useState(false);
  const preview = studio.useQuery("previewFile", { ...request, encoding: chosen, layout });
  // The menus stay up, and keep the focus, while the next reading is on its way.
  const last = useRef(preview.value);
  last.current = preview.value ?? last.current;
  const { encoding = "", encodings = [], sheet, problem, hasDoubtfulAnswers } = last.current ?? {};
  const usable = preview.value?.problem === "" ? preview.value : undefined;
  const choices = [...(chosen || encoding ? [] : [""]), ...encodings];
  useTapGuard(usable?.encoding ?? "none");

  useLayoutEffect(() => {
    if (sheet && problem && !hasDoubtfulAnswers) setAsking(true);
    if (sheet?.isGuess && sheet.layout && layout.columns.length === 0) setLayout(sheet.layout);
  }, [sheet]);

  return (
    <Dialog title={request.fileName} wide onClose={() => onDecide(undefined)}>
      <div class="studio-preview stack">
        <div class="stack" data-steady>
          <Problem>{sheet && problem}</Problem>
          {sheet && (
            <details class="studio-chooser" open={isAsking}>
              <summary>{isAsking ? columns.ask : columns.change}</summary>
              <div class="stack">
                <ColumnChooser sheet={sheet} layout={layout} onChange={setLayout} />
                {problem && !hasDoubtfulAnswers && layout.columns.length === 0 && (
                  <Button onClick={() => setLayout(sheet.layout ?? layout)}>{columns.confirm}</Button>
                )}
              </div>
            </details>
          )}
          {(hasDoubtfulAnswers || layout.notation !== AnswerNotation.UNSPECIFIED) && (
            <NotationMenu layout={layout} onChange={setLayout} />
          )}
          {encodings.length > 0 && !request.encoding && (
            <Menu<string>
              label={t.encoding}
              hint={t.encodingHint}
              value={chosen || encoding}
              options={choices.map((name) => [name, encodingLabel(name)])}
              onChange={setChosen}
            />
          )}
        </div>
        <Loaded from={preview}>{(value) => <Contents {...value} problem={sheet ? "" : value.problem} />}</Loaded>
      </div>
      <div class="studio-dialog-foot studio-preview-actions dialog-actions">
        <Button onClick={() => onDecide(undefined)}>{words.cancel}</Button>
        {usable && (
          <Button kind="primary" onClick={() => onDecide({ encoding: usable.encoding, layout })}>
            {request.isOutline ? t.useCells(usable.cellCount) : t.addQuestions(usable.questionCount)}
          </Button>
        )}
      </div>
    </Dialog>
  );
}
