import { Artifact } from "@orrery/protocol/territory/v1/artifacts";
import type { Quiz } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { Icon } from "#kit";
import { Relic } from "../art/emblems.tsx";
import { isSealed, MARK_ICONS, verdictOf } from "./marks.ts";
import { t } from "./messages.ts";

/** A bead for each question, and the streak. */
export function Trail({ quiz }: { quiz: Quiz }): JSX.Element {
  const numbers = Array.from({ length: quiz.questionCount }, (_, index) => index + 1);
  const label = quiz.marked.some(isSealed)
    ? t.question(quiz.marked.length, quiz.questionCount)
    : t.progress(quiz.rightAnswers, quiz.passMark);
  return (
    <div class="territory-trail">
      <div role="img" aria-label={label}>
        {numbers.map((number) => {
          const marked = quiz.marked[number - 1];
          const waiting = number === quiz.question?.number ? "open" : "ahead";
          const mark = marked && verdictOf(marked);
          return (
            <span key={number} data-mark={mark ?? waiting}>
              {mark && <Icon name={MARK_ICONS[mark]} />}
            </span>
          );
        })}
      </div>
      {quiz.codex && (
        <span class="territory-codex" role="img" aria-label={t.codex} title={t.codex}>
          <Relic artifact={Artifact.CODEX} />
        </span>
      )}
      {quiz.streak > 1 && (
        <span key={quiz.streak} class="territory-streak chip">
          <Icon name="flame" /> {t.streak(quiz.streak)}
        </span>
      )}
    </div>
  );
}
