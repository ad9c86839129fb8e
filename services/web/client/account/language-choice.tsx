import type { JSX } from "preact";
import { Choice, defineMessages, language } from "#kit";

const t = defineMessages({ en: { language: "Language" }, fr: { language: "Langue" } });

export function LanguageChoice({ hideLabel }: { hideLabel?: boolean }): JSX.Element {
  return (
    <Choice
      label={t.language}
      hideLabel={hideLabel}
      value={language.value}
      options={[
        { value: "en", label: <span lang="en">English</span> },
        { value: "fr", label: <span lang="fr">Français</span> },
      ]}
      onChange={(value) => {
        language.value = value;
      }}
    />
  );
}
