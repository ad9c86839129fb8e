import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { Response } from "@orrery/protocol/territory/v1/response";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Form, Icon, lookUp, Sparks } from "#kit";
import { PictureView } from "../pictures/picture.tsx";
import "./question.css";
import { Answers, TextWithGaps } from "./answers.tsx";
import { kindOf, MARK_ICONS, type Shown, verdictOf } from "./marks.ts";
import { t } from "./messages.ts";
import { RichText } from "./rich-text.tsx";
import { useCursor } from "./slots.tsx";
import { useFilling } from "./use-filling.ts";

/** A longer question is set smaller, to leave its answers on the screen, and a much longer one as a paragraph. */
const LONG_TEXT_CHARACTERS = 130;
const PARAGRAPH_CHARACTERS = 320;

interface QuestionProps {
  readonly heading: string;
  readonly question: Shown & { readonly dueAtMs?: number };
  readonly marked: MarkedQuestion | undefined;
  /** The clock. */
  readonly children?: ComponentChildren;
  /** Resolves with undefined when the answer was not taken. */
  onAnswer(response: Response): Promise<unknown>;
}

export function Question({ heading, question, marked, children, onAnswer }: QuestionProps): JSX.Element {
  const filling = useFilling(question, marked, onAnswer);
  const cursor = useCursor();
  const title = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    title.current?.focus();
    // On a phone the keyboard would cover a question that has not been read.
    if (matchMedia("(pointer: fine)").matches) {
      title.current?.closest("form")?.querySelector<HTMLElement>('input[data-part="0"]')?.focus();
    }
  }, []);

  const { text, form } = question;
  const kind = kindOf(question);
  const hasGaps = kind === QuestionKind.GAPS;
  const how = lookUp(t.how, kind);
  return (
    <Form class="territory-asking" onSubmit={filling.check}>
      <div
        class="territory-question panel"
        data-kind={kind}
        data-long={text.length > LONG_TEXT_CHARACTERS}
        data-paragraph={text.length > PARAGRAPH_CHARACTERS}
      >
        <div class="territory-dial" data-mark={marked && verdictOf(marked)}>
          {marked ? <Icon name={MARK_ICONS[verdictOf(marked)]} /> : children}
          {marked?.right && <Sparks />}
        </div>
        <p class="eyebrow">{heading}</p>
        <h2 ref={title} tabIndex={-1} dir="auto" class={hasGaps || !text ? "visually-hidden" : undefined}>
          {hasGaps || !text ? (how ?? heading) : <RichText text={text} />}
        </h2>
        {form?.picture && <PictureView picture={form.picture} enlarges />}
        {hasGaps && <TextWithGaps filling={filling} cursor={cursor} />}
        {how && !hasGaps && <p class="small muted">{how}</p>}
      </div>
      <Answers filling={filling} cursor={cursor} label={heading} />
    </Form>
  );
}
