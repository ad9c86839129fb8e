import { seconds } from "../setup.ts";
import { type Direction, type Layout, opposite } from "./layout.ts";
import { type MazeRun, nearestOrb, type Spirit } from "./state.ts";
import { spiritSpeedOf } from "./twists.ts";
import { CELL, nearestCell } from "./walker.ts";

const NATURES = ["hunter", "ambusher", "warden", "hunter"] as const;
const AMBUSH_CELLS = 3;
/** Spirits drift home for the end of each round, which gives a cornered player air. */
const ROUND_TICKS = seconds(14);
const CHASE_TICKS = seconds(10);
/** No spirit wakes on top of the player. */
const WAKING_DISTANCE = 3;

export const sleepAfterCatch = (index: number): number => seconds(2 + index);

export function newSpirits({ columns, rows }: Layout, count: number): Spirit[] {
  const middleRow = Math.floor(rows / 3) * columns;
  const homes = [0, columns - 1, middleRow + Math.floor(columns / 2), middleRow];
  return NATURES.slice(0, count).map((nature, index) => {
    const home = homes[index] ?? 0;
    return { nature, home, cell: home, heading: 2, progress: 0, sleepTicks: sleepAfterCatch(index), frightTicks: 0 };
  });
}

export function sendHome(spirit: Spirit, sleepTicks: number): void {
  Object.assign(spirit, { cell: spirit.home, progress: 0, frightTicks: 0, sleepTicks });
}

function quarry(run: MazeRun, spirit: Spirit): number {
  const { layout, player } = run;
  let cell = nearestCell(layout, player);
  if (run.tick % ROUND_TICKS >= CHASE_TICKS) return spirit.home;
  if (spirit.nature === "hunter" || layout.distance(spirit.cell, cell) <= AMBUSH_CELLS) return cell;
  if (spirit.nature === "warden") return nearestOrb(run, cell) ?? cell;
  for (let ahead = 0; ahead < AMBUSH_CELLS && layout.isOpen(cell, player.heading); ahead++) {
    cell = layout.beyond(cell, player.heading);
  }
  return cell;
}

/** A spirit never turns back by choice, so a player can read where it may go. */
function chooseWay(run: MazeRun, spirit: Spirit): Direction {
  const { layout, random } = run;
  const ways = layout.exits(spirit.cell).filter((way) => way !== opposite(spirit.heading));
  if (spirit.frightTicks > 0 || random.below(100) >= run.rules.cunningPercent) return random.pick(ways);
  return layout.towards(spirit.cell, quarry(run, spirit), ways);
}

export function haunt(run: MazeRun, spirit: Spirit): void {
  const { layout } = run;
  if (spirit.frightTicks > 0) spirit.frightTicks--;
  if (spirit.sleepTicks > 0) {
    if (spirit.sleepTicks > 1 || layout.distance(run.player.cell, spirit.cell) >= WAKING_DISTANCE) spirit.sleepTicks--;
    if (spirit.sleepTicks === 0) spirit.heading = chooseWay(run, spirit);
    return;
  }
  spirit.progress += spiritSpeedOf(run, spirit);
  if (spirit.progress < CELL) return;
  spirit.cell = layout.beyond(spirit.cell, spirit.heading);
  spirit.progress -= CELL;
  spirit.heading = chooseWay(run, spirit);
}
