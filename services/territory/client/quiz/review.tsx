import type { MarkedQuestion, Quiz } from "@orrery/protocol/territory/v1/play";
import { QuestionKind } from "@orrery/protocol/territory/v1/question_form";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "#kit";
import { PictureView } from "../pictures/picture.tsx";
import { Feedback } from "./feedback.tsx";
import { inOneLine, partsOf, rightAnswerOf } from "./marks.ts";
import { t } from "./messages.ts";
import { RichText } from "./rich-text.tsx";

function Reviewed({ marked }: { marked: MarkedQuestion }): JSX.Element {
  const { text, form, right } = marked;
  const parts = partsOf(marked);
  const wasTyped = parts?.some((part) => part.text);
  return (
    <div class="territory-reviewed">
      <p dir="auto">
        <RichText text={text} gap={form?.kind === QuestionKind.GAPS ? () => "___" : undefined} />
      </p>
      {form?.picture && <PictureView picture={form.picture} />}
      {parts && !right && (
        <p class="small muted">
          {t.youAnswered}{" "}
          <bdi>{wasTyped ? inOneLine(marked, parts) : <RichText text={inOneLine(marked, parts)} />}</bdi>
        </p>
      )}
      <p class="small muted">
        {t.answerWas}{" "}
        <bdi class="good">
          <RichText text={rightAnswerOf(marked)} />
        </bdi>
      </p>
      <Feedback marked={marked} />
    </div>
  );
}

/** A button that shows every question again, with its answer. */
export function Review({ quiz }: { quiz: Quiz }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button size="small" kind="quiet" class="territory-review-button" onClick={() => setOpen(true)}>
        {t.review}
      </Button>
      {isOpen && (
        <Dialog title={t.review} onClose={() => setOpen(false)}>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long list must scroll by keyboard */}
          <ol class="territory-review stack" tabIndex={0}>
            {quiz.marked.map((marked) => (
              <li key={marked.number}>
                <span class={marked.right ? "good" : "bad"} role="img" aria-label={marked.right ? t.right : t.wrong}>
                  <Icon name={marked.right ? "check" : "close"} />
                </span>
                <Reviewed marked={marked} />
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
