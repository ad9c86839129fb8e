import { type GivenFile, gathered, type Note, UnusableFile } from "@orrery/files";
import type { ImportedSeal } from "@orrery/protocol/battle/v1/battle";
import { MAX_SET_CARDS, MAX_SET_COST, MAX_SET_STAT } from "../rules/card-set.ts";
import { lossesIn, type Monster, monsterIn } from "./monsters.ts";
import { say } from "./phrases.ts";
import { readRows } from "./table.ts";
import type { Themes } from "./themes.ts";

/** A table whose middling attack is above this is on another scale than ours. */
const FOREIGN_ATTACK = 300;
const USUAL = { attack: 65, health: 100 };
const LEAST_HEALTH = 10;
const POINTS_PER_MANA = 130;
const DEAREST = 5;

export interface CardTable {
  readonly cards: (ImportedSeal & Pick<Monster, "guessed">)[];
  readonly skipped: { readonly where: string; readonly why: string }[];
  readonly notes: Note[];
  readonly scaled: boolean;
}

function median(values: readonly number[]): number {
  const positive = values.filter((value) => value > 0).sort((one, other) => one - other);
  return positive[Math.floor(positive.length / 2)] ?? 1;
}

/** `scale` brings the table's middling attack and health to ours. Left out, it does so if they are far above. */
export function readCardTable(file: GivenFile, themes: Themes, scale?: boolean): CardTable {
  const { rows, notes } = readRows(file);
  const read = rows.map((row) => ({ row, monster: monsterIn(row, themes) }));
  const monsters = read.flatMap(({ monster }) => (typeof monster === "string" ? [] : [monster]));
  const middle = {
    attack: median(monsters.map(({ attack }) => attack)),
    health: median(monsters.map(({ health }) => health)),
  };
  const scaled = scale ?? middle.attack > FOREIGN_ATTACK;
  const sized = (monster: Monster, stat: "attack" | "health"): number =>
    scaled ? Math.round((monster[stat] * USUAL[stat]) / middle[stat] / 5) * 5 : monster[stat];
  // Some tables price their cards in another currency, under the same heading.
  const costsAreMana = monsters.every(({ cost = 0 }) => cost <= MAX_SET_COST);
  if (!costsAreMana) notes.push({ where: say.costs, why: say.notMana(MAX_SET_COST) });

  const table: CardTable = { cards: [], skipped: [], notes, scaled };
  const firstSeen = new Map<string, string>();
  for (const { row, monster } of read) {
    const skip = (why: string): number =>
      table.skipped.push({
        where: row.cells.name ? `${row.where} (${row.cells.name[0]?.slice(0, 80)})` : row.where,
        why,
      });
    if (typeof monster === "string") {
      skip(monster);
      continue;
    }
    const attack = sized(monster, "attack");
    const health = Math.max(scaled ? LEAST_HEALTH : 1, sized(monster, "health"));
    const earlier = firstSeen.get(monster.name.toLowerCase());
    const fairCost = Math.min(DEAREST, Math.round((attack * 1.5 + health * 0.7) / POINTS_PER_MANA));
    if (earlier) skip(`It has the same name as ${earlier}`);
    else if (Math.max(attack, health) > MAX_SET_STAT)
      skip(`Its attack or health ${scaled ? "would be" : "is"} above ${MAX_SET_STAT}`);
    else {
      firstSeen.set(monster.name.toLowerCase(), row.where);
      notes.push(...lossesIn(row).map((why) => ({ where: say.place(row.where), why })));
      table.cards.push({ ...monster, attack, health, cost: (costsAreMana ? monster.cost : undefined) ?? fairCost });
    }
  }
  if (table.cards.length > MAX_SET_CARDS) throw new UnusableFile(say.tooManyCards(table.cards.length, MAX_SET_CARDS));
  return { ...table, notes: gathered(notes) };
}
