import { folded, type Note, oneLine } from "@orrery/files";

const SPELLINGS = {
  name: /^(card|monster|english)?(name|title)(en)?$|^(card|monster|nom|carte)$/,
  attack: /^(base)?(atk|att|atq|attack|attaque|power)(points?|pts|value|power)?$/,
  health: /^(base|max)?(health|hp|life|hitpoints|toughness|pv|vie)(points?|pts)?$/,
  defence: /^(base)?(def|defen[cs]e)(points?|pts|value|power)?$/,
  attribute: /^(card|monster)?(attribute?|attr|element)$/,
  type: /^(card|monster|sub|frame)?(types?|race|tribe|tribu|kind|category|species)$/,
  star: /^(guardian|primary|secondary)?(stars?|astres?|alignment|gs)(gardiens?)?[ab12]?$|^(staralignment|guardian[ab12]?)$/,
  cost: /^(mana|manacost|cost|cout)$/,
};
export type Column = keyof typeof SPELLINGS;

export interface Row {
  readonly where: string;
  /** The cells that are not empty. Several columns can feed one field, as two stars do. */
  readonly cells: Partial<Record<Column, string[]>>;
  readonly problem?: string | undefined;
}

export interface Rows {
  readonly rows: Row[];
  readonly notes: Note[];
}

export function columnOf(heading: string): Column | undefined {
  const word = folded(heading.slice(0, 100))
    .replace(/\(.*\)/, "")
    .replace(/[^a-z0-9]/g, "");
  return (Object.keys(SPELLINGS) as Column[]).find((column) => SPELLINGS[column].test(word));
}

export function rowOf(where: string, pairs: readonly (readonly [Column | undefined, string])[], problem?: string): Row {
  const cells: Row["cells"] = {};
  for (const [column, cell] of pairs) {
    const text = column ? oneLine(cell) : "";
    if (column && text) cells[column] = [...(cells[column] ?? []), text];
  }
  return { where, cells, problem };
}
