import type { Question as Written } from "@orrery/protocol/territory/v1/content";
import type { MarkedQuestion } from "@orrery/protocol/territory/v1/play";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { Random } from "@orrery/rules";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Dialog, language } from "#kit";
import { rightPlaces, shownQuestion, shuffledOrder } from "../../../src/shared/questions/index.ts";
import { markHere } from "../../quiz/mark-here.ts";
import { Question } from "../../quiz/question.tsx";
import { Verdict } from "../../quiz/verdict.tsx";
import "../../quiz/quiz.css";
import { t } from "./editor-messages.ts";

/** The question as a player gets it, marked by the server's own rules. */
export function TrialDialog({ question, onClose }: { question: Written; onClose(): void }): JSX.Element {
  const [round, setRound] = useState(Date.now());
  const [marked, setMarked] = useState<MarkedQuestion>();
  const order = useMemo(() => shuffledOrder(question, new Random(String(round))), [round]);
  const shown = { ...shownQuestion(question, order, language.value), correctChoices: rightPlaces(question, order) };

  async function answer(response: Response): Promise<boolean> {
    const given = question.kind ? { response } : { choice: response.parts[0]?.choice };
    setMarked(markHere({ ...shown, key: { question, order } }, given, language.value));
    return true;
  }

  function again(): void {
    setMarked(undefined);
    setRound(round + 1);
  }

  return (
    <Dialog title={t.tryIt} wide onClose={onClose}>
      <Question key={round} heading={t.question} question={shown} marked={marked} onAnswer={answer} />
      <Verdict marked={marked} action={t.again} pending={false} onNext={again} />
    </Dialog>
  );
}
