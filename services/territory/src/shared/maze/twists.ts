import { Twist } from "@orrery/protocol/territory/v1/play";
import { seconds } from "../setup.ts";
import { isOnBeat, swell } from "../twists.ts";
import type { Layout } from "./layout.ts";
import type { MazeRun, Spirit } from "./state.ts";
import { nearestCell, PLAYER_SPEED } from "./walker.ts";

const TIDE_TICKS = seconds(16);
export const HOP_TICKS = seconds(2);
const SPEEDS = { swimming: 72, sliding: 72, wading: 30 };

/** How many of the lowest rows are under water. */
export function floodedRows({ twist, tick, layout }: MazeRun): number {
  return twist === Twist.TIDE ? swell(tick, TIDE_TICKS, Math.ceil(layout.rows / 2)) : 0;
}

const isFlooded = (run: MazeRun, cell: number): boolean =>
  cell >= run.layout.size - floodedRows(run) * run.layout.columns;

export function playerSpeedOn(run: MazeRun, cell: number): number {
  if (run.twist === Twist.ICE) return SPEEDS.sliding;
  if (run.dunes.has(cell)) return SPEEDS.wading;
  return isFlooded(run, cell) ? SPEEDS.swimming : PLAYER_SPEED;
}

export function spiritSpeedOf(run: MazeRun, spirit: Spirit): number {
  const speed = spirit.frightTicks > 0 ? run.rules.spiritSpeed >> 1 : run.rules.spiritSpeed;
  if (run.twist === Twist.CLOCKWORK) return isOnBeat(run.tick) ? 2 * speed - (speed >> 2) : 0;
  return run.twist === Twist.TIDE && isFlooded(run, nearestCell(run.layout, spirit)) ? speed >> 1 : speed;
}

/** Where the player's echo stands. */
export const mirrored = ({ columns }: Layout, cell: number): number => cell + columns - 1 - 2 * (cell % columns);

/** In the forest the orbs are fireflies, which all move on by a cell now and then. */
export function hop(run: MazeRun): void {
  if (run.twist !== Twist.FOREST || run.tick % HOP_TICKS > 0) return;
  const { layout, orbs, hops, random } = run;
  hops.clear();
  for (const from of [...orbs]) {
    const to = layout.beyond(from, random.pick(layout.exits(from)));
    if (orbs.has(to) || run.lanterns.has(to)) continue;
    orbs.delete(from);
    orbs.add(to);
    hops.set(to, from);
  }
}
