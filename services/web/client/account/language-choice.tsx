import type { JSX } from "preact";
import { brand, Choice, defineMessages, language } from "#kit";

const NAMES = { en: "English", fr: "Français" };

const t = defineMessages({ en: { language: "Language" }, fr: { language: "Langue" } });

export function LanguageChoice({ hideLabel }: { hideLabel?: boolean }): JSX.Element | null {
  if (brand.languages.length === 1) return null;
  return (
    <Choice
      label={t.language}
      hideLabel={hideLabel}
      value={language.value}
      options={brand.languages.map((value) => ({ value, label: <span lang={value}>{NAMES[value]}</span> }))}
      onChange={(value) => {
        language.value = value;
      }}
    />
  );
}
