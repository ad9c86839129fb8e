import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { TextBox } from "../controls.tsx";
import { t } from "./editor-messages.ts";
import { FeedbackBox } from "./passage-box.tsx";
import { isBlank, type Sheet } from "./sheet.ts";

interface Props {
  readonly worldId: string;
  readonly sheet: Sheet;
  onChange(changes: Partial<Sheet>): void;
}

/** Feedback and time, folded away unless the question has some. */
export function ExtraFields({ worldId, sheet, onChange }: Props): JSX.Element {
  const { general, whenRight, whenWrong, seconds = "" } = sheet;
  const [hadSome] = useState(seconds !== "" || ![general, whenRight, whenWrong].every(isBlank));
  return (
    <details class="studio-extras" open={hadSome}>
      <summary>{t.extras}</summary>
      <div class="stack">
        <FeedbackBox
          worldId={worldId}
          label={t.general}
          hint={t.generalHint}
          offersPicture
          value={general}
          onChange={(value) => onChange({ general: value })}
        />
        <FeedbackBox
          worldId={worldId}
          label={t.whenRight}
          value={whenRight}
          onChange={(value) => onChange({ whenRight: value })}
        />
        <FeedbackBox
          worldId={worldId}
          label={t.whenWrong}
          value={whenWrong}
          onChange={(value) => onChange({ whenWrong: value })}
        />
        <TextBox
          label={t.seconds}
          hint={t.secondsHint}
          maxLength={4}
          value={seconds}
          onChange={(typed) => onChange({ seconds: typed.replace(/\D/g, "") })}
        />
      </div>
    </details>
  );
}
