import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { Button } from "#kit";
import { MAX_GAPS } from "../../../src/rules/limits.ts";
import { gapMark, gapsIn, literally } from "../../../src/shared/questions/index.ts";
import { t } from "./editor-messages.ts";
import { KeyFields, KindMenu } from "./key-fields.tsx";
import { asKind, type KeySheet, type Sheet, typedGap } from "./sheet.ts";

const KINDS = [QuestionKind.TYPED, QuestionKind.CHOICE, QuestionKind.NUMBER];

interface Props {
  readonly worldId: string;
  readonly sheet: Sheet;
  onChange(changes: Partial<Sheet>): void;
}

/** The key of each gap that the text holds. A gap goes when its mark is deleted from the text. */
export function GapFields({ worldId, sheet: { text, gaps }, onChange }: Props): JSX.Element {
  const used = [...new Set(gapsIn(text))];
  const put = (at: number, gap: KeySheet): Partial<Sheet> => ({ gaps: { ...gaps, [at]: gap } });

  function makeGap(box: HTMLTextAreaElement | null | undefined): void {
    const { selectionStart = text.length, selectionEnd = text.length } = box ?? {};
    const selected = text.slice(selectionStart, selectionEnd);
    // A double click also selects the space after a word.
    const word = gapsIn(selected).length > 0 ? "" : selected.trim();
    const from = word ? selectionStart + selected.indexOf(word) : selectionEnd;
    const at = Math.max(-1, ...used) + 1;
    box?.blur();
    onChange({
      ...put(at, typedGap(literally(word))),
      text: text.slice(0, from) + gapMark(at) + text.slice(from + word.length),
    });
  }

  return (
    <>
      <div class="row">
        <Button
          icon="plus"
          disabled={used.length >= MAX_GAPS}
          onClick={({ currentTarget }) => makeGap(currentTarget.form?.querySelector("textarea"))}
        >
          {t.makeGap}
        </Button>
        <p class="small muted">{t.gapHint}</p>
      </div>
      {used.map((at) => {
        const gap = gaps?.[at] ?? typedGap();
        return (
          <fieldset key={at} class="studio-gap stack">
            <legend class="eyebrow">{t.gap(at + 1)}</legend>
            <KindMenu
              kinds={KINDS}
              value={gap.kind ?? QuestionKind.CHOICE}
              onChange={(kind) => onChange(put(at, asKind(gap, kind)))}
            />
            <KeyFields
              worldId={worldId}
              sheet={gap}
              isInGap
              onChange={(changes) => onChange(put(at, { ...gap, ...changes }))}
            />
          </fieldset>
        );
      })}
    </>
  );
}
