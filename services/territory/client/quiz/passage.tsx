import type { Passage } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { PictureView } from "../pictures/picture.tsx";
import { RichText } from "./rich-text.tsx";

/** A choice, a prompt or feedback: its words, its picture, or both. */
export function PassageView({ text, picture, enlarges }: Passage & { enlarges?: boolean }): JSX.Element {
  return (
    <span class="territory-passage">
      {picture && <PictureView picture={picture} enlarges={enlarges} />}
      <bdi>
        <RichText text={text} />
      </bdi>
    </span>
  );
}
