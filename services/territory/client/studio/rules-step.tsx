import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, defineMessages, navigate, plural } from "#kit";
import { Menu, Switch, TextBox } from "./controls.tsx";
import { QuizOnlySwitch } from "./quiz-only.tsx";
import { LIMITS, studio, textOf, wordsOf } from "./studio.ts";
import type { StepProps } from "./use-draft.ts";

const PASS_PERCENTS = [0, 25, 50, 60, 75, 80, 100];
const REFRESH_HOURS = [0, 24, 168];

const t = defineMessages({
  en: {
    identity: "Name and rules",
    name: "Name of the world",
    description: "Description",
    passMark: "Pass mark of a quiz",
    pass: (percent: number): string => (percent ? `${percent}% of right answers` : "One mistake allowed"),
    deviceMarking: "Mark offline quizzes on the phone",
    deviceMarkingHint:
      "Players without a signal see at once whether they are right. The answers are then on their phones, so those scores stay off the leaderboards.",
    refresh: "New challenges on completed cells",
    every: (hours: number) =>
      ({ 0: "Never", 24: "Every day", 168: "Every week" })[hours] ?? `Every ${plural(hours, "hour")}`,
    remove: "Remove this world",
    removeAbout:
      "Its link stops working, and you lose its draft and your view of its players. This cannot be undone. To pause it instead, close it under Share.",
  },
  fr: {
    identity: "Nom et règles",
    name: "Nom du monde",
    description: "Description",
    passMark: "Seuil de réussite d’un quiz",
    pass: (percent) => (percent ? `${percent} % de bonnes réponses` : "Une erreur permise"),
    deviceMarking: "Corriger les quiz hors ligne sur le téléphone",
    deviceMarkingHint:
      "Sans réseau, on sait aussitôt si l’on a juste. Les réponses étant alors sur le téléphone, ces scores restent hors classement.",
    refresh: "Nouveaux défis sur les cases réussies",
    every: (hours) =>
      ({ 0: "Jamais", 24: "Chaque jour", 168: "Chaque semaine" })[hours] ?? `Toutes les ${plural(hours, "heure")}`,
    remove: "Supprimer ce monde",
    removeAbout:
      "Son lien cesse de marcher, et vous perdez son brouillon et le suivi de ses joueurs. C’est définitif. Pour une simple pause, fermez-le à l’étape Partage.",
  },
});

/** The usual values, and the present one if it was set some other way. */
function optionsOf(usual: readonly number[], present: number, name: (value: number) => string): [number, string][] {
  return [...new Set([...usual, present])].map((value) => [value, name(value)]);
}

export function RulesStep({ draft }: StepProps): JSX.Element {
  const { worldId, title, plan, edit, saved } = draft;
  const removal = studio.useCommand("removeWorld");
  const [isRemoving, setRemoving] = useState(false);

  async function remove(): Promise<void> {
    await saved();
    if (await removal.run({ worldId })) navigate("/studio", { replace: true });
  }

  return (
    <div class="studio-column">
      <section class="panel stack">
        <h2>{t.identity}</h2>
        <TextBox
          label={t.name}
          maxLength={LIMITS.name}
          value={wordsOf(title.name)}
          onChange={(name) => edit({ title: { ...title, name: textOf(name) ?? title.name } })}
        />
        <TextBox
          label={t.description}
          rows={2}
          maxLength={LIMITS.description}
          value={wordsOf(title.description)}
          onChange={(typed) => edit({ title: { ...title, description: textOf(typed) } })}
        />
        <Menu
          label={t.passMark}
          value={plan.passPercent}
          options={optionsOf(PASS_PERCENTS, plan.passPercent, t.pass)}
          onChange={(passPercent) => edit({ plan: { passPercent } })}
        />
        <Menu
          label={t.refresh}
          value={plan.refreshHours}
          options={optionsOf(REFRESH_HOURS, plan.refreshHours, t.every)}
          onChange={(refreshHours) => edit({ plan: { refreshHours } })}
        />
        <QuizOnlySwitch draft={draft} />
        <Switch
          label={t.deviceMarking}
          hint={t.deviceMarkingHint}
          value={plan.deviceMarking}
          onChange={(deviceMarking) => edit({ plan: { deviceMarking } })}
        />
      </section>
      <Button kind="danger" onClick={() => setRemoving(true)}>
        {t.remove}
      </Button>
      {isRemoving && (
        <Confirm
          title={wordsOf(title.name)}
          action={t.remove}
          danger
          pending={removal.pending}
          onConfirm={remove}
          onClose={() => setRemoving(false)}
        >
          <p>{t.removeAbout}</p>
        </Confirm>
      )}
    </div>
  );
}
