import type { QuestionBank } from "@orrery/protocol/territory/v1/content";
import type { PinnedQuiz } from "@orrery/protocol/territory/v1/journey_events";
import type { MarkedQuestion, Quiz } from "@orrery/protocol/territory/v1/play";
import { keyTexts } from "../shared/questions/index.ts";
import { identityOf } from "./identity.ts";
import type { Syllabus } from "./syllabus.ts";
import { inLanguage } from "./text.ts";

function notice(answers: readonly string[], language: string): string {
  const key = answers.join(" / ");
  const original = `The answer has changed since your download. It is now: ${key}`;
  const fr = `La réponse a changé depuis votre téléchargement. C’est désormais\u00a0: ${key}`;
  return inLanguage({ original, translations: { fr } }, language);
}

/** An offline quiz is scored by its ticket's bank, whose key a player must not learn if it has been corrected since. */
export function withLaterKeys(
  quiz: Quiz,
  { pinned, bank, today }: { pinned: PinnedQuiz; bank: QuestionBank; today: Syllabus },
  language: string,
): Quiz {
  const noted = (marked: MarkedQuestion): MarkedQuestion => {
    const asked = bank.questions[pinned.questions[marked.number - 1]?.index ?? -1];
    const current = asked && today.card(identityOf(asked))?.question;
    if (!asked || !current) return marked;
    const answers = keyTexts(current);
    if (answers.toSorted().join() === keyTexts(asked).toSorted().join()) return marked;
    const correction = marked.correction ?? {
      key: { parts: marked.correctChoices.slice(0, 1).map((choice) => ({ choice })), language: "" },
      rightParts: [marked.right],
      feedback: [],
    };
    const feedback = [...correction.feedback, { text: notice(answers, language) }];
    return { ...marked, correction: { ...correction, feedback } };
  };
  return { ...quiz, marked: quiz.marked.map(noted) };
}
