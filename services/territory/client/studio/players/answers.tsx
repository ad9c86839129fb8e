import { Timing } from "@orrery/protocol/territory/v1/assignment";
import type { PupilAnswer, TypedPart } from "@orrery/protocol/territory/v1/class";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, formatDateTime, Icon, language, Problem, toast } from "#kit";
import { PictureView } from "../../pictures/picture.tsx";
import { RichText } from "../../quiz/rich-text.tsx";
import { classroom } from "../class/classroom.ts";
import { t } from "./messages.ts";

interface AcceptProps {
  readonly worldId: string;
  readonly answer: PupilAnswer;
  readonly typed: TypedPart;
}

function Accept({ worldId, answer, typed: { part, text } }: AcceptProps): JSX.Element {
  const request = { worldId, answerId: answer.answerId, part, language: language.value };
  const counting = classroom.useCommand("acceptAnswer");
  const accepting = classroom.useCommand("acceptAnswer", { inline: true });
  const [count, setCount] = useState<number | undefined>(undefined);
  async function accept(): Promise<void> {
    const done = await accepting.run(request);
    if (!done) return;
    setCount(undefined);
    toast(t.accepted(done.firstAnswers), "good");
  }
  const ask = async (): Promise<void> => setCount((await counting.run({ ...request, dryRun: true }))?.firstAnswers);
  return (
    <>
      <Button size="small" class="pupils-accept" pending={counting.pending} onClick={ask}>
        {t.accept(text)}
      </Button>
      {count !== undefined && (
        <Confirm
          title={t.accept(text)}
          action={t.acceptForAll}
          pending={accepting.pending}
          onConfirm={accept}
          onClose={() => setCount(undefined)}
        >
          <p dir="auto">
            <RichText text={answer.question} />
          </p>
          <p>
            <strong>{t.wouldMend(count)}</strong>
          </p>
          <p class="small muted">{t.acceptAbout}</p>
          <Problem>{accepting.problem}</Problem>
        </Confirm>
      )}
    </>
  );
}

function Try({ worldId, answer }: { worldId: string; answer: PupilAnswer }): JSX.Element {
  const { right, isFirst, offline, timing, atMs, acceptable } = answer;
  const facts = [
    isFirst ? t.first : t.later,
    formatDateTime(atMs),
    offline && (timing === Timing.IN_GRACE ? t.inGrace : t.offline),
  ];
  return (
    <div class="pupils-try">
      <p class={right ? "good" : "bad"}>
        <Icon name={right ? "check" : "close"} /> <span class="visually-hidden">{right ? t.right : t.wrong}</span>{" "}
        <bdi>{answer.isTyped ? answer.answer : <RichText text={answer.answer ?? t.noAnswer} />}</bdi>
      </p>
      <p class="small muted">
        {facts.filter(Boolean).join(" · ")} {timing === Timing.LATE && <span class="chip bad">{t.isLate}</span>}
      </p>
      {acceptable.map((typed) => (
        <Accept key={typed.part} worldId={worldId} answer={answer} typed={typed} />
      ))}
    </div>
  );
}

/** Every try that one pupil made at one question. */
export function Tries({ worldId, tries }: { worldId: string; tries: readonly PupilAnswer[] }): JSX.Element {
  const { question, picture, rightAnswers } = tries[0] as PupilAnswer;
  return (
    <li>
      <div class="studio-question stack pupils-tight">
        <p class="pupils-asked" dir="auto">
          <RichText text={question} />
        </p>
        {picture && <PictureView picture={picture} enlarges class="pupils-picture" />}
        {tries.map((answer, at) => (
          <Try key={at} worldId={worldId} answer={answer} />
        ))}
        {tries.every(({ right }) => !right) && (
          <p class="small muted">
            {t.key}{" "}
            <bdi>
              <RichText text={rightAnswers.join(" | ")} />
            </bdi>
          </p>
        )}
      </div>
    </li>
  );
}
