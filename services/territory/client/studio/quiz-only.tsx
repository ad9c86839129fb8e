import type { JSX } from "preact";
import { defineMessages } from "#kit";
import { Switch } from "./controls.tsx";
import type { StepProps } from "./use-draft.ts";

const t = defineMessages({
  en: { label: "Quizzes only", hint: "No mini-game: every cell asks questions." },
  fr: { label: "Seulement des quiz", hint: "Aucun mini-jeu : chaque case pose des questions." },
});

export function QuizOnlySwitch({ draft: { plan, edit } }: StepProps): JSX.Element {
  return (
    <Switch label={t.label} hint={t.hint} value={plan.quizOnly} onChange={(quizOnly) => edit({ plan: { quizOnly } })} />
  );
}
