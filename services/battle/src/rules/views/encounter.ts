import type { EncounterPrompt } from "@orrery/protocol/battle/v1/changes";
import type { LogEntry } from "@orrery/protocol/battle/v1/log";
import type { EncounterStage, StoryStage } from "@orrery/protocol/battle/v1/run";
import type { Effect, EncounterChoice, EncounterOutcome } from "../content.ts";
import { optionProblem, resolveOutcome } from "../journey/choices.ts";
import { Rehearsal, withoutSecrets } from "../rehearsal.ts";
import type { Reading } from "../table.ts";
import { effectsText } from "../text/abilities.ts";
import { optionText } from "../text/designs.ts";
import { sentence } from "../text/words.ts";

/** The effects that the Banner's health or the purse can cut short, and the entry that each leaves in the log. */
const ENTRIES: Partial<Record<string, string>> = { repair: "healed", bleed: "damaged", gold: "goldChanged" };

/** The effects with the amounts that they came to, in the log of the move that chose them. */
function asLogged(effects: readonly Effect[], price: number, log: readonly LogEntry[]): Effect[] {
  const facts = log.slice(price > 0 ? 1 : 0).map(({ what }) => what);
  const relicsFire = facts.findIndex((fact) => fact?.$case === "abilityFired");
  if (relicsFire >= 0) facts.length = relicsFire;
  return effects.map((effect) => {
    if (!ENTRIES[effect.do]) return effect;
    const at = facts.findIndex((fact) => fact?.$case === ENTRIES[effect.do]);
    const fact = facts.splice(0, at + 1).at(-1);
    if (fact?.$case === "goldChanged") return { ...effect, amount: fact.value.change };
    return { ...effect, amount: fact?.$case === "healed" || fact?.$case === "damaged" ? fact.value.amount : 0 };
  });
}

function rehearsed(known: Reading, option: EncounterChoice, key: string, index: number): EncounterChoice {
  const outcomes = option.outcomes.map((outcome, place) => {
    const table = new Rehearsal(known);
    resolveOutcome(table, { key, option: index, outcome: place });
    return { ...outcome, effects: asLogged(outcome.effects, option.price, table.run.log) };
  });
  return { ...option, outcomes };
}

export function encounterStage(reading: Reading, { key }: EncounterPrompt): EncounterStage {
  const { name, text, icon, options } = reading.catalog.encounter(key);
  const known = withoutSecrets(reading);
  return {
    key,
    name,
    text,
    icon,
    options: options.map((option, index) => {
      const refusal = optionProblem(reading, option) ?? "";
      const worded = refusal ? option : rehearsed(known, option, key, index);
      return { label: option.label, text: optionText(worded, reading.catalog), refusal };
    }),
  };
}

export function storyStage({ run, catalog }: Reading, { key, option, outcome }: EncounterPrompt): StoryStage {
  const { name, icon, options } = catalog.encounter(key);
  const { price, outcomes } = options[option] as EncounterChoice;
  const { story, effects } = outcomes[outcome] as EncounterOutcome;
  const log = run.log.filter(({ step }) => step === run.step);
  return { name, icon, text: story, effects: sentence(effectsText(asLogged(effects, price, log), catalog)) };
}
