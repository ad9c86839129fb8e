import type { Text } from "@orrery/protocol/battle/v1/cards";
import type { ScoreLine } from "@orrery/protocol/battle/v1/run";
import { percent } from "../combat/units.ts";
import type { Reading } from "../table.ts";

/** Drawing out a combat must not be a way to score. */
const MAX_ALIGNED_BLOWS = 100;
const HEALTH_PER_POINT = 10;

export function isWon({ run, catalog }: Reading): boolean {
  return run.tallies.boss === catalog.content.acts.length;
}

const LABELS = {
  floor: { en: "Floors cleared", fr: "Étapes franchies" },
  elite: { en: "Elites defeated", fr: "Élites vaincues" },
  boss: { en: "Bosses defeated", fr: "Boss vaincus" },
  flawless: { en: "Flawless combats", fr: "Combats sans une égratignure" },
  aligned: { en: "Attacks with the upper hand", fr: "Attaques avec l’ascendant" },
  victory: { en: "Victory", fr: "Victoire" },
  health: { en: "Banner health left", fr: "PV restants de la Bannière" },
  difficulty: { en: "Difficulty", fr: "Difficulté" },
};

export function totalOf(lines: readonly ScoreLine[]): number {
  return lines.reduce((sum, { points }) => sum + points, 0);
}

export function scoreLines(reading: Reading): ScoreLine[] {
  const { floor, tallies, health, setup } = reading.run;
  const each = reading.tuning.points;
  const won = isWon(reading);
  const lines: ScoreLine[] = [];
  const add = (label: Text, count: number, points: number): void => {
    if (points > 0) lines.push({ label, count, points });
  };
  const cleared = won ? floor : floor - 1;
  const aligned = Math.min(tallies.aligned, MAX_ALIGNED_BLOWS);
  add(LABELS.floor, cleared, cleared * each.floor);
  add(LABELS.elite, tallies.elite, tallies.elite * each.elite);
  add(LABELS.boss, tallies.boss, tallies.boss * each.boss);
  add(LABELS.flawless, tallies.flawless, tallies.flawless * each.flawless);
  add(LABELS.aligned, aligned, aligned * each.aligned);
  if (won) {
    add(LABELS.victory, 1, each.victory);
    add(LABELS.health, health, Math.floor(health / HEALTH_PER_POINT));
  }
  add(LABELS.difficulty, setup.difficulty, percent(totalOf(lines), reading.difficulty.scorePercent - 100));
  return lines;
}
