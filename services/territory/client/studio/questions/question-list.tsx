import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Icon, Loaded } from "#kit";
import { keyTexts, kindOfQuestion, questionText } from "../../../src/shared/questions/index.ts";
import { PictureView } from "../../pictures/picture.tsx";
import { RichText } from "../../quiz/rich-text.tsx";
import { TextBox } from "../controls.tsx";
import { LIMITS, studio, wordsOf } from "../studio.ts";
import { type Draft, useReloadOn } from "../use-draft.ts";
import { kindName } from "./key-fields.tsx";
import { t } from "./messages.ts";

const PAGE_SIZE = 20;

export function QuestionLine({ question }: Pick<DraftQuestion, "question">): JSX.Element | null {
  if (!question) return null;
  const { text, topic, kind, choices, correctChoices } = question;
  const wrong = correctChoices.length > 0 ? choices.filter((_, at) => !correctChoices.includes(at)) : [];
  return (
    <div class="studio-question">
      <p dir="auto">
        <RichText text={questionText(question)} />
      </p>
      {text?.picture && <PictureView picture={text.picture} />}
      <p class="small muted">
        <bdi class="good">
          <Icon name="check" /> <RichText text={keyTexts(question).join(" · ")} />
        </bdi>{" "}
        {wrong.length > 0 && (
          <>
            ·{" "}
            <bdi>
              <RichText text={wrong.map((choice) => wordsOf(choice) || choice.picture?.alt).join(" · ")} />
            </bdi>{" "}
          </>
        )}
        {kind && <span class="eyebrow">{kindName(kindOfQuestion(question))}</span>}{" "}
        {topic && <bdi class="eyebrow">{topic.original}</bdi>}
      </p>
    </div>
  );
}

interface Props {
  readonly draft: Draft;
  /** What can be done with a question. */
  actions(question: DraftQuestion): ComponentChildren;
}

export function QuestionList({ draft, actions }: Props): JSX.Element {
  const [search, setSearch] = useState("");
  const [offset, setOffset] = useState(0);
  const page = studio.useQuery("listQuestions", { worldId: draft.worldId, search, offset });
  useReloadOn(draft.revision, page);
  // The last page stays up while the next is on its way, so that typing does not make the list flash.
  const last = useRef(page.value);
  last.current = page.value ?? last.current;
  useEffect(() => {
    if (page.value?.questions.length === 0 && offset > 0) setOffset(offset - PAGE_SIZE);
  }, [page.value]);

  function searchFor(typed: string): void {
    setSearch(typed);
    setOffset(0);
  }

  if (draft.world.questionCount === 0) return <p class="muted">{t.none}</p>;
  return (
    <>
      <TextBox
        label={t.search}
        hideLabel
        placeholder={t.search}
        maxLength={LIMITS.name}
        value={search}
        onChange={searchFor}
      />
      <Loaded from={{ ...page, value: last.current }}>
        {({ questions, matchCount }) => (
          <>
            {search && matchCount === 0 && <p class="muted">{t.noMatch}</p>}
            <ul class="studio-list">
              {questions.map((each) => (
                <li key={each.questionId}>
                  <QuestionLine question={each.question} />
                  {actions(each)}
                </li>
              ))}
            </ul>
            {matchCount > PAGE_SIZE && (
              <div class="row spread">
                <Button
                  icon="back"
                  label={t.previous}
                  disabled={offset === 0}
                  onClick={() => setOffset(offset - PAGE_SIZE)}
                />
                <span class="small muted">
                  {t.range(offset + 1, Math.min(matchCount, offset + PAGE_SIZE), matchCount)}
                </span>
                <Button
                  icon="next"
                  label={t.next}
                  disabled={offset + PAGE_SIZE >= matchCount}
                  onClick={() => setOffset(offset + PAGE_SIZE)}
                />
              </div>
            )}
          </>
        )}
      </Loaded>
    </>
  );
}
