import type { Passage } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { MAX_FEEDBACK_CHARACTERS } from "../../../src/rules/limits.ts";
import { piecesOf } from "../../../src/shared/questions/index.ts";
import { RichText } from "../../quiz/rich-text.tsx";
import { TextBox } from "../controls.tsx";
import { PictureField } from "../picture-field.tsx";

/** How a text will look, if it has a formula. */
export function Drawn({ text }: { text: string }): JSX.Element | null {
  if (!piecesOf(text).some(({ type }) => type === "formula")) return null;
  return (
    <p class="studio-drawn" dir="auto">
      <RichText text={text} />
    </p>
  );
}

interface Props {
  readonly worldId: string;
  readonly label: string;
  readonly hint?: string;
  /** Otherwise only a picture that came with a file shows. */
  readonly offersPicture?: boolean;
  readonly value: Passage | undefined;
  onChange(value: Passage): void;
}

export function FeedbackBox({ worldId, label, hint, offersPicture, value, onChange }: Props): JSX.Element {
  const { text = "", picture } = value ?? {};
  return (
    <>
      <TextBox
        label={label}
        hint={hint}
        rows={2}
        allowsParagraphs
        maxLength={MAX_FEEDBACK_CHARACTERS}
        value={text}
        onChange={(typed) => onChange({ text: typed, picture })}
      />
      <Drawn text={text} />
      {(picture || offersPicture) && (
        <PictureField worldId={worldId} value={picture} onChange={(chosen) => onChange({ text, picture: chosen })} />
      )}
    </>
  );
}
