import { isObject, parseJson, UnusableFile, unreadField } from "@orrery/files";
import { MAX_ROWS, tooManyRows } from "@orrery/files/tables";
import { say } from "./phrases.ts";
import { type Column, columnOf, type Rows, rowOf } from "./rows.ts";

/**
 * A card's fields, with those of an inner object such as `stats`, and a name given by language. The headings of the
 * others go in `unread`.
 */
function fieldsOf(card: Record<string, unknown>, unread: Set<string>, nested = false): [Column, string][] {
  return Object.entries(card).flatMap(([heading, value]): [Column, string][] => {
    const column = columnOf(heading);
    if (isObject(value) && !column && !nested) return fieldsOf(value, unread, true);
    if (!column || (nested && column === "name")) {
      unread.add(heading);
      return [];
    }
    const values = isObject(value) ? [value.en ?? value.name ?? Object.values(value)[0]] : [value].flat();
    return values.flatMap((item) =>
      typeof item === "string" || typeof item === "number" ? [[column, String(item)]] : [],
    );
  });
}

function looksLikeCard(value: unknown): boolean {
  return isObject(value) && fieldsOf(value, new Set()).some(([column]) => column === "attack");
}

/** The cards of a list, of an object keyed by id or name, or of a wrapper around either. */
function cardsIn(value: unknown, unread: Set<string>, depth = 0): [string | undefined, unknown][] {
  if (Array.isArray(value)) return value.some(looksLikeCard) ? value.map((card) => [undefined, card]) : [];
  if (!isObject(value) || depth > 3) return [];
  const hasAttack = (card: unknown): boolean =>
    isObject(card) && Object.keys(card).some((heading) => columnOf(heading) === "attack");
  if (hasAttack(value)) return [[undefined, value]];
  if (Object.values(value).some(hasAttack)) return Object.entries(value);
  return Object.entries(value).flatMap(([heading, member]) => {
    const cards = cardsIn(member, unread, depth + 1);
    if (cards.length === 0 && Array.isArray(member)) unread.add(heading);
    return cards;
  });
}

export function jsonRows(text: string): Rows {
  const unread = new Set<string>();
  const cards = cardsIn(parseJson(text, "JSON"), unread);
  if (cards.length === 0) throw new UnusableFile(say.noCard);
  if (cards.length > MAX_ROWS) throw tooManyRows();
  const rows = cards.map(([key, card], index) => {
    if (!isObject(card)) return rowOf(`card ${index + 1}`, [], "It is not an object");
    return rowOf(`card ${index + 1}`, [...fieldsOf(card, unread), ["name", key && !/^\d+$/.test(key) ? key : ""]]);
  });
  return { rows, notes: [...unread].map(unreadField) };
}
