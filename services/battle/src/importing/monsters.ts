import { folded, quoted } from "@orrery/files";
import { Attribute, Star } from "@orrery/protocol/battle/v1/cards";
import { type Phrase, textProblem } from "@orrery/rules";
import { MAX_NAME_CHARACTERS } from "../rules/card-set.ts";
import { TRIBES, type Tribe } from "../shared/glossary/index.ts";
import { chartOf, parseAttribute, parseStar, STARS } from "../shared/stars/index.ts";
import { say } from "./phrases.ts";
import type { Row } from "./rows.ts";
import { type Themes, themed } from "./themes.ts";

const MAX_STAT = 1_000_000;
const NOT_A_MONSTER = /\b(spell|magic|trap|equip|field|mystic|magie|piege|mystique)\b|^ritual$/;
const SUMMARY = /^((grand |sub)?totals?|sum|average|mean|moyenne|somme) ?:?$/i;
const NOTHING = /^([-–—?]+|n\/?a|none|null)$/i;

/** The attribute that suits a star with none of its own. */
const KINDRED: Partial<Record<Star, Attribute>> = {
  [Star.DREAMS]: Attribute.LIGHT,
  [Star.FIEND]: Attribute.DARK,
  [Star.FOREST]: Attribute.EARTH,
  [Star.THUNDER]: Attribute.WIND,
};

export interface Monster {
  readonly name: string;
  readonly attribute: Attribute;
  readonly star: Star;
  readonly tribe: Tribe;
  readonly icon: string;
  readonly attack: number;
  readonly health: number;
  readonly cost: number | undefined;
  /** What the table did not say, and a theme did. */
  readonly guessed: readonly ("star" | "attribute")[];
}

/** Stats are whole, so three digits after a separator are thousands, however the sheet writes them. */
function wholeIn(cell: string): number | undefined {
  const digits = cell.normalize("NFKC").replace(/^['+]|^="(.*)"$/, "$1");
  if (/^[1-9]\d{0,2}([,. '’]\d{3})+([.,]0{1,2})?$/.test(digits))
    return Number(digits.replace(/[.,]0{1,2}$/, "").replace(/\D/g, ""));
  const value = /^\d+([.,]\d+)?(e\+?\d+)?$/i.test(digits) ? Number(digits.replace(",", ".")) : Number.NaN;
  return Number.isInteger(value) ? value : undefined;
}

function statIn(what: string, cell: string | undefined): number | string {
  if (cell === undefined) return `It has no ${what}`;
  const value = wholeIn(cell);
  return value !== undefined && value <= MAX_STAT
    ? value
    : `Its ${what}, ${quoted(cell)}, is not a whole number from 0 to ${MAX_STAT}`;
}

/** The cells that name something. A number under "Stars" is a level or a price, and one under "Attribute" a private code. */
function wordsIn(cells: readonly string[] = []): string[] {
  const words = cells
    .filter((cell) => !NOTHING.test(cell) && wholeIn(cell) === undefined)
    .flatMap((cell) => cell.split(/[/,;|&+()]| and /));
  return words.map((word) => word.replace(/[★☆⭐]/gu, "").trim()).filter(Boolean);
}

/** What a monster's row says that is not used. */
export function lossesIn({ cells: { cost = [], star = [], attribute = [] } }: Row): Phrase[] {
  const isNumber = (cell: string): boolean => wholeIn(cell) !== undefined;
  return [
    ...(cost[0] === undefined || NOTHING.test(cost[0]) || isNumber(cost[0]) ? [] : [say.unreadCost]),
    ...([...star, ...attribute].some(isNumber) ? [say.numberedStar] : []),
  ];
}

/** A monster, or why the row is not one. */
export function monsterIn({ cells, problem }: Row, themes: Themes): Monster | string {
  // A column called "Card" may hold a number, beside the real name.
  const name = cells.name?.find((cell) => !/^#?\d+$/.test(cell)) ?? cells.name?.[0] ?? "";
  const types = cells.type ?? [];
  const other = [...types, ...(cells.attribute ?? [])].find(
    (cell) => NOT_A_MONSTER.test(folded(cell)) && !/monster|caster/i.test(cell),
  );
  const attack = statIn("attack", cells.attack?.[0]);
  const health = statIn("defence or health", (cells.health ?? cells.defence)?.[0]);
  const nameProblem = textProblem(name, MAX_NAME_CHARACTERS);
  if (problem) return problem;
  if (nameProblem) return `Its name ${nameProblem}`;
  if (SUMMARY.test(name)) return "It is a summary of the rows above";
  if (other) return `It is not a monster (${quoted(other)}), and its effect cannot be read from a table`;
  if (typeof attack === "string") return attack;
  if (typeof health === "string") return health;
  if (attack === 0 && health === 0) return "It has neither attack nor defence";

  const [starWord] = wordsIn(cells.star);
  const [attributeWord] = wordsIn(cells.attribute);
  const givenStar = starWord === undefined ? undefined : parseStar(starWord);
  const givenAttribute =
    attributeWord === undefined ? undefined : parseAttribute(attributeWord.replace(/^divine$/i, "light"));
  if (starWord && !givenStar) return `${quoted(starWord)} is not a star in either naming`;
  if (attributeWord && !givenAttribute)
    return `${quoted(attributeWord)} is not FIRE, WATER, EARTH, WIND, LIGHT or DARK`;

  const ownStar = STARS.find((star) => chartOf(star).attribute === givenAttribute);
  const star = givenStar ?? themed(themes, "star", name, ...types) ?? ownStar ?? Star.EARTH;
  const tribe = themed(themes, "tribe", ...types, name) ?? "beast";
  return {
    name,
    star,
    tribe,
    attack,
    health,
    attribute: givenAttribute ?? KINDRED[star] ?? chartOf(star).attribute,
    icon: themed(themes, "icon", ...types, name) ?? TRIBES[tribe].icon,
    cost: wholeIn(cells.cost?.[0] ?? ""),
    guessed: [...(givenStar ? [] : ["star" as const]), ...(givenAttribute ? [] : ["attribute" as const])],
  };
}
