import type { Attribute, Star, Term, Text } from "@orrery/protocol/battle/v1/cards";
import type { Hit } from "@orrery/protocol/battle/v1/log";
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { defineSetting, language } from "#kit";
import {
  attributeName,
  DEFAULT_DISPLAY_MODE,
  DISPLAY_MODE_SETTING,
  type Explanation,
  explainHit,
  renderText,
  starLabel,
} from "../src/shared/stars/index.ts";
import { battle } from "./battle.ts";

export const starMode = defineSetting(DISPLAY_MODE_SETTING, DEFAULT_DISPLAY_MODE, ["classic", "element"]);

/** The service's words, in the player's language and star mode. */
export function say(text: Text | undefined): string {
  return renderText(text, starMode.value, language.value);
}

export function sayStar(star: Star): string {
  return starLabel(star, starMode.value, language.value);
}

export function sayAttribute(attribute: Attribute): string {
  return attributeName(attribute, language.value);
}

export function sayHit(hit: Hit): Explanation {
  return explainHit(hit, starMode.value, language.value);
}

/** One line from the parts that apply. */
export function joined(parts: readonly (string | false | undefined)[], separator = ", "): string {
  return parts.filter(Boolean).join(separator);
}

export const glossary = signal<ReadonlyMap<string, Term>>(new Map());

/** Each screen calls this once, so that whatever it shows can read `glossary`. */
export function useGlossary(): void {
  const { value } = battle.useQuery("getGlossary", glossary.peek().size === 0 ? {} : undefined);
  useLayoutEffect(() => {
    if (value) glossary.value = new Map(value.terms.map((term) => [term.id, term]));
  }, [value]);
}

export function sayTerm(id: string): string {
  return say(glossary.value.get(id)?.name) || id;
}
