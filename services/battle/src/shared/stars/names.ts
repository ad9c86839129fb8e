import { Attribute, Star, type Text } from "@orrery/protocol/battle/v1/cards";
import { ATTRIBUTES, STARS } from "./chart.ts";

export type DisplayMode = "classic" | "element";
export type Language = keyof Text;

export const DEFAULT_DISPLAY_MODE: DisplayMode = "classic";
/** Where the choice of mode is kept, on the device and in the account's settings. */
export const DISPLAY_MODE_SETTING = "guardianStarDisplayMode";

interface Label extends Text {
  readonly symbol: string;
}

function labels(classic: string, element: string): Record<DisplayMode, Label> {
  const [first, second] = [classic, element].map((words) => {
    const [symbol = "", en = "", fr = ""] = words.split(" ");
    return { symbol, en, fr };
  });
  return { classic: first as Label, element: second as Label };
}

const STAR_LABELS: Record<Star, Record<DisplayMode, Label>> = {
  [Star.UNSPECIFIED]: labels("", ""),
  [Star.LIGHT]: labels("☉ Sun Soleil", "✨ Light Lumière"),
  [Star.DARK]: labels("☿ Mercury Mercure", "🌑 Dark Ténèbres"),
  [Star.DREAMS]: labels("♀ Venus Vénus", "💭 Dreams Rêves"),
  [Star.FIEND]: labels("☾ Moon Lune", "👹 Fiend Démon"),
  [Star.FIRE]: labels("♂ Mars Mars", "🔥 Fire Feu"),
  [Star.FOREST]: labels("♃ Jupiter Jupiter", "🌿 Forest Forêt"),
  [Star.WIND]: labels("♄ Saturn Saturne", "💨 Wind Vent"),
  [Star.EARTH]: labels("⛢ Uranus Uranus", "🌍 Earth Terre"),
  [Star.WATER]: labels("♆ Neptune Neptune", "🌊 Water Eau"),
  [Star.THUNDER]: labels("♇ Pluto Pluton", "⚡ Thunder Foudre"),
};

const ATTRIBUTE_NAMES: Record<Attribute, Text> = {
  [Attribute.UNSPECIFIED]: { en: "", fr: "" },
  [Attribute.FIRE]: { en: "FIRE", fr: "FEU" },
  [Attribute.WATER]: { en: "WATER", fr: "EAU" },
  [Attribute.EARTH]: { en: "EARTH", fr: "TERRE" },
  [Attribute.WIND]: { en: "WIND", fr: "VENT" },
  [Attribute.LIGHT]: { en: "LIGHT", fr: "LUMIÈRE" },
  [Attribute.DARK]: { en: "DARK", fr: "TÉNÈBRES" },
};

export function starName(star: Star, mode: DisplayMode, language: Language = "en"): string {
  return STAR_LABELS[star][mode][language];
}

export function starSymbol(star: Star, mode: DisplayMode): string {
  return STAR_LABELS[star][mode].symbol;
}

/** Symbol and name, as in "☉ Sun". */
export function starLabel(star: Star, mode: DisplayMode, language: Language = "en"): string {
  return `${starSymbol(star, mode)} ${starName(star, mode, language)}`;
}

/** In capitals, which tells the attribute FIRE from the star Fire. */
export function attributeName(attribute: Attribute, language: Language = "en"): string {
  return ATTRIBUTE_NAMES[attribute][language];
}

/** How a `Text` mentions a star without choosing a mode. */
export function starPlaceholder(star: Star): string {
  return `{star:${star.slice("STAR_".length)}}`;
}

export function renderText(text: Text | undefined, mode: DisplayMode, language: Language): string {
  return (text?.[language] ?? "").replace(/\{star:([A-Z]+)\}/g, (placeholder, name: string) => {
    const star = STARS.find((known) => known === `STAR_${name}`);
    return star ? starLabel(star, mode, language) : placeholder;
  });
}

function plain(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .trim()
    .toLowerCase();
}

const STARS_BY_WORD = new Map(
  STARS.flatMap((star) =>
    Object.values(STAR_LABELS[star])
      .flatMap(({ symbol, en, fr }) => [symbol, en, fr, `${symbol} ${en}`, `${symbol} ${fr}`])
      .map((word) => [plain(word), star] as const),
  ),
);
const ATTRIBUTES_BY_WORD = new Map(
  ATTRIBUTES.flatMap((attribute) => Object.values(ATTRIBUTE_NAMES[attribute]).map((word) => [plain(word), attribute])),
);

/** Reads a name or a symbol of either mode, in either language and any letter case. */
export function parseStar(word: string): Star | undefined {
  return STARS_BY_WORD.get(plain(word));
}

export function parseAttribute(word: string): Attribute | undefined {
  return ATTRIBUTES_BY_WORD.get(plain(word));
}
