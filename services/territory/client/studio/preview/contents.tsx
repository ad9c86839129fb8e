import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PreviewFileResponse } from "@orrery/protocol/territory/v1/studio";
import type { JSX } from "preact";
import { Icon, Problem } from "#kit";
import { textsOf } from "../../../src/shared/questions/index.ts";
import { PictureSource, PictureView } from "../../pictures/picture.tsx";
import { RichText } from "../../quiz/rich-text.tsx";
import { QuestionLine } from "../questions/question-list.tsx";
import { Skipped } from "../skipped.tsx";
import { t } from "./messages.ts";

/** With what the list of questions leaves out, and a file may have lost. */
function ReadQuestion({ question }: { question: Question }): JSX.Element {
  const { choices, feedback } = textsOf(question);
  return (
    <div class="studio-read">
      <QuestionLine question={question} />
      {choices.some(({ picture }) => picture) && (
        <div class="row">
          {choices.map(({ picture }, at) => (
            <span key={at} class="good">
              {picture && question.correctChoices.includes(at) && <Icon name="check" />}
              {picture && <PictureView picture={picture} />}
            </span>
          ))}
        </div>
      )}
      {feedback.length > 0 && (
        <p class="small muted studio-read-feedback">
          {t.feedback}{" "}
          <bdi>
            <RichText text={feedback.map(({ original }) => original).join(" · ")} />
          </bdi>
        </p>
      )}
    </div>
  );
}

export function Contents(preview: PreviewFileResponse): JSX.Element {
  const { problem, excerpt, questions, questionCount, names, pictures } = preview;
  const pictureFile = async (hash: string): Promise<Uint8Array | undefined> =>
    pictures.find((file) => file.hash === hash)?.data;
  return (
    <PictureSource.Provider value={pictureFile}>
      <Problem>{problem}</Problem>
      {excerpt && <pre class="studio-excerpt small">{excerpt}</pre>}
      <Skipped {...preview} isOpen={false} />
      {names.length > 0 && <p class="small muted">{t.names}</p>}
      <ul class="studio-list">
        {questions.map((question, at) => (
          <li key={at}>
            <ReadQuestion question={question} />
          </li>
        ))}
        {names.map((name, at) => (
          <li key={at}>
            <bdi>{name}</bdi>
          </li>
        ))}
      </ul>
      {questionCount > questions.length && <p class="small muted">{t.more(questionCount - questions.length)}</p>}
    </PictureSource.Provider>
  );
}
