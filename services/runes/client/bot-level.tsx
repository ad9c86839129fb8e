import { BotLevel } from "@orrery/protocol/runes/v1/arena";
import type { JSX } from "preact";
import { Choice, defineMessages } from "#kit";

export const LEVELS = [BotLevel.APPRENTICE, BotLevel.ADEPT, BotLevel.ARCHMAGE] as const;
export type Level = (typeof LEVELS)[number];

export const levelWords = defineMessages({
  en: {
    label: "Bots’ level",
    chip: (name: string) => `Bots: ${name}`,
    [BotLevel.APPRENTICE]: "Apprentice",
    [BotLevel.ADEPT]: "Adept",
    [BotLevel.ARCHMAGE]: "Archmage",
  },
  fr: {
    label: "Niveau des robots",
    chip: (name) => `Robots : ${name}`,
    [BotLevel.APPRENTICE]: "Apprenti",
    [BotLevel.ADEPT]: "Adepte",
    [BotLevel.ARCHMAGE]: "Archimage",
  },
});

export function LevelChoice({ value, onChange }: { value: Level; onChange(level: Level): void }): JSX.Element {
  const options = LEVELS.map((level) => ({ value: level, label: levelWords[level] }));
  return <Choice label={levelWords.label} value={value} options={options} onChange={onChange} />;
}
