import type { Quiz } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Icon } from "#kit";
import { t } from "./messages.ts";
import { rightAnswerOf } from "./verdict.tsx";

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
                <div>
                  <p dir="auto">{marked.text}</p>
                  <p class="small muted">
                    {t.answerWas} <bdi class="good">{rightAnswerOf(marked)}</bdi>
                  </p>
                </div>
              </li>
            ))}
          </ol>
        </Dialog>
      )}
    </>
  );
}
