import { type Attribute, CardKind, Rarity, Star, type Text } from "@orrery/protocol/battle/v1/cards";
import { STATUSES, TRIBES, type Tribe } from "../../shared/glossary/index.ts";
import { attributeName, starPlaceholder } from "../../shared/stars/index.ts";
import { TARGETS } from "../abilities/targets.ts";
import type { Catalog } from "../catalog.ts";
import type { Effect, Kin } from "../content.ts";

export const NO_TEXT: Text = { en: "", fr: "" };

const RARITIES: Partial<Record<Rarity, Text>> = {
  [Rarity.COMMON]: { en: "common ", fr: " commune" },
  [Rarity.UNCOMMON]: { en: "uncommon ", fr: " peu commune" },
  [Rarity.RARE]: { en: "rare ", fr: " rare" },
};

export function kinName(kin: Kin): Text {
  if (kin === CardKind.SEAL) return { en: "seal", fr: "sceau" };
  if (kin === CardKind.MYSTIC) return { en: "mystic", fr: "mystique" };
  if (Object.hasOwn(TRIBES, kin)) return TRIBES[kin as Tribe].name;
  return { en: attributeName(kin as Attribute, "en"), fr: attributeName(kin as Attribute, "fr") };
}

/** Fills the `#` of a phrase: English puts the kin before its noun, and French after. */
export function withKin({ en, fr }: Text, kin: Kin | undefined): Text {
  const name = kin && kinName(kin);
  return { en: en.replace("#", name ? `${name.en} ` : ""), fr: fr.replace("#", name ? ` ${name.fr}` : "") };
}

/** The parts that an effect builds its clause from. */
export interface Words {
  readonly n: number;
  /** "s" when the amount is more than one. */
  readonly s: string;
  readonly self: boolean;
  readonly who: Text;
  /** The target after the French "à" and "de", which merge with its article. */
  readonly toWhom: string;
  readonly ofWhom: string;
  readonly status: Text;
  /** The card or enemy that the effect names. */
  readonly named: Text;
  /** As in "2 Dragon cards". */
  readonly cards: Text;
  /** An adjective with its space, or nothing. */
  readonly rarity: Text;
  readonly star: string;
}

export function wordsFor(effect: Effect, catalog: Catalog): Words {
  const n = Math.abs(effect.amount ?? 1);
  const s = n > 1 ? "s" : "";
  const who = effect.to ? withKin(TARGETS[effect.to].text, effect.only) : NO_TEXT;
  const named = effect.card ? catalog.card(effect.card) : effect.enemy ? catalog.enemy(effect.enemy) : undefined;
  return {
    n,
    s,
    self: effect.to === "self",
    who,
    toWhom: `à ${who.fr}`.replace(/^à le /, "au ").replace(/^à les /, "aux "),
    ofWhom: `de ${who.fr}`
      .replace(/^de le /, "du ")
      .replace(/^de les /, "des ")
      .replace(/^de un /, "d’un "),
    status: effect.status ? STATUSES[effect.status].name : NO_TEXT,
    named: named?.name ?? NO_TEXT,
    cards: withKin({ en: `${n} #card${s}`, fr: `${n} carte${s}#` }, effect.only),
    rarity: (effect.rarity && RARITIES[effect.rarity]) || NO_TEXT,
    star: starPlaceholder(effect.star ?? Star.UNSPECIFIED),
  };
}

/** As in "+20 attack and +30 health". */
export function statsText({ attack, health }: Pick<Effect, "attack" | "health">): Text {
  const signed = (value: number): string => (value > 0 ? `+${value}` : `−${-value}`);
  const parts = [
    ...(attack ? [{ en: `${signed(attack)} attack`, fr: `${signed(attack)} en attaque` }] : []),
    ...(health ? [{ en: `${signed(health)} health`, fr: `${signed(health)} PV` }] : []),
  ];
  return joined(parts, " and ", " et ");
}

export function joined(parts: readonly Text[], separator: string, frenchSeparator = separator): Text {
  const kept = parts.filter((part) => part.en !== "");
  return { en: kept.map((part) => part.en).join(separator), fr: kept.map((part) => part.fr).join(frenchSeparator) };
}

export function inTurn(clauses: readonly Text[]): Text {
  return joined(clauses, ", then ", ", puis ");
}

export function sentence({ en, fr }: Text): Text {
  const finish = (words: string): string => words && `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  return { en: finish(en), fr: finish(fr) };
}

/** As in "When destroyed: draw 1 card". */
export function headed(head: Text, body: Text): Text {
  return head.en ? { en: `${head.en}: ${body.en}`, fr: `${head.fr}\u00a0: ${body.fr}` } : body;
}
