import { Attribute, type Text } from "@orrery/protocol/battle/v1/cards";
import { type Hit, Matchup } from "@orrery/protocol/battle/v1/log";
import { percentOf, STAB_PERCENT } from "./damage.ts";
import { attributeName, type DisplayMode, type Language, starLabel } from "./names.ts";

const VERDICTS: Record<Matchup, Text> = {
  [Matchup.UNSPECIFIED]: { en: "", fr: "" },
  [Matchup.NEUTRAL]: { en: "Neutral", fr: "Neutre" },
  [Matchup.ADVANTAGE]: { en: "Advantage", fr: "Avantage" },
  [Matchup.DISADVANTAGE]: { en: "Disadvantage", fr: "Désavantage" },
  [Matchup.SUPER_EFFECTIVE]: { en: "Super effective", fr: "Très efficace" },
  [Matchup.NOT_VERY_EFFECTIVE]: { en: "Not very effective", fr: "Peu efficace" },
};

export function matchupName(matchup: Matchup, language: Language): string {
  return VERDICTS[matchup][language];
}

export interface Explanation {
  /** As in "100 × 130% × 110% = 143". */
  readonly sum: string;
  /** One for the match-up and one for STAB, where they apply. */
  readonly reasons: readonly string[];
}

export function explainHit(hit: Hit, mode: DisplayMode, language: Language): Explanation {
  const french = language === "fr";
  const percent = (value: number): string => (french ? `${value}\u00a0%` : `${value}%`);
  const colon = french ? "\u00a0:" : ":";
  const star = starLabel(hit.star, mode, language);
  const factors: number[] = [];
  const reasons: string[] = [];

  if (hit.matchup !== Matchup.UNSPECIFIED) {
    const versus =
      hit.versusAttribute === Attribute.UNSPECIFIED
        ? starLabel(hit.versusStar, mode, language)
        : `${attributeName(hit.versusAttribute, language)} ${french ? "en défense" : "in defence"}`;
    const factor = percentOf(hit.matchup);
    const verdict = matchupName(hit.matchup, language);
    reasons.push(`${verdict}${colon} ${star} ${french ? "contre" : "against"} ${versus} (${percent(factor)})`);
    if (factor !== 100) factors.push(factor);
  }
  if (hit.stab) {
    const why = french ? "correspond à son attribut" : "matches its attribute";
    reasons.push(`STAB${colon} ${star} ${why} (${percent(STAB_PERCENT)})`);
    factors.push(STAB_PERCENT);
  }
  const product = [hit.attack, ...factors.map(percent)].join(" × ");
  return { sum: factors.length > 0 ? `${product} = ${hit.damage}` : `${hit.damage}`, reasons };
}
