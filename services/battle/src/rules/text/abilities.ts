import type { Text } from "@orrery/protocol/battle/v1/cards";
import { KEYWORDS, type Keyword } from "../../shared/glossary/index.ts";
import { CONDITIONS, isCondition } from "../abilities/conditions.ts";
import { COUNTERS, isCounter } from "../abilities/counters.ts";
import { TRIGGERS } from "../abilities/triggers.ts";
import type { Catalog } from "../catalog.ts";
import type { Ability, Effect } from "../content.ts";
import { effectNamed } from "../effects/index.ts";
import { headed, inTurn, joined, NO_TEXT, sentence, withKin, wordsFor } from "./words.ts";

const LIMITS = {
  turn: { en: "(once a turn)", fr: "(une fois par tour)" },
  combat: { en: "(once a combat)", fr: "(une fois par combat)" },
};

function effectText(effect: Effect, catalog: Catalog): Text {
  const clause = effectNamed(effect.do).text(wordsFor(effect, catalog), effect);
  const { per } = effect;
  if (!per) return clause;
  const counted = isCounter(per)
    ? COUNTERS[per].text
    : withKin({ en: "#seal you have", fr: "sceau# que vous avez" }, per);
  return { en: `${clause.en} for each ${counted.en}`, fr: `${clause.fr} par ${counted.fr}` };
}

export function effectsText(effects: readonly Effect[], catalog: Catalog): Text {
  return inTurn(effects.map((effect) => effectText(effect, catalog)));
}

function conditionText({ if: condition, when }: Ability): Text {
  if (!condition) return NO_TEXT;
  if (isCondition(condition)) return CONDITIONS[condition].text;
  const ownless = !TRIGGERS[when].owners.includes("seal");
  if (ownless) return withKin({ en: "if you have any #seal", fr: "si vous avez un sceau#" }, condition);
  return withKin({ en: "if you have another #seal", fr: "si vous avez un autre sceau#" }, condition);
}

function abilityText(ability: Ability, catalog: Catalog): Text {
  const head = joined(
    [withKin(TRIGGERS[ability.when].text, ability.of), ability.limit ? LIMITS[ability.limit] : NO_TEXT],
    " ",
  );
  return sentence(headed(head, joined([conditionText(ability), effectsText(ability.effects, catalog)], ", ")));
}

interface Able {
  readonly keywords?: readonly Keyword[];
  readonly abilities: readonly Ability[];
}

/** Keywords on the first line, then one ability to a line. */
export function rulesText({ keywords = [], abilities }: Able, catalog: Catalog): Text {
  const names = joined(
    keywords.map((keyword) => sentence(KEYWORDS[keyword].name)),
    " ",
  );
  return joined([names, ...abilities.map((ability) => abilityText(ability, catalog))], "\n");
}

export function statusesIn(effects: readonly Effect[]): string[] {
  return effects.flatMap((effect) => effect.status ?? (effect.do === "barrier" ? "shield" : []));
}

/** The glossary entries that its text uses. */
export function termsOf({ keywords = [], abilities }: Able): string[] {
  const terms = abilities.flatMap((ability) => [
    ...(ability.if === "upper-hand" ? [ability.if] : []),
    ...statusesIn(ability.effects),
  ]);
  return [...new Set([...keywords, ...terms])];
}
