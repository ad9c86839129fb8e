import { Twist } from "@orrery/protocol/territory/v1/play";
import { clamp, seconds } from "../setup.ts";
import { isOnBeat, swell } from "../twists.ts";
import { type CollectorRun, type Foe, HEIGHT, PIXEL, WIDTH } from "./state.ts";

const TIDE_TICKS = seconds(6);
const CURRENT = 28;
const SHORE = 12 * PIXEL;
const GUST_TICKS = seconds(2);
const GUST = 22;
const THORN = { vx: 16, vy: 24 };

/** How fast the tide carries a star to the right. It takes none off the field. */
export function currentAt({ twist, tick }: CollectorRun, x: number): number {
  return twist === Twist.TIDE ? clamp(swell(tick, TIDE_TICKS, 2 * CURRENT) - CURRENT, SHORE - x, WIDTH - SHORE - x) : 0;
}

/** How fast the wind carries the ship to the right. It rests between gusts. */
export function gustOf({ twist, tick }: CollectorRun): number {
  return twist === Twist.SAND ? ([0, GUST, 0, -GUST][Math.floor(tick / GUST_TICKS) % 4] ?? 0) : 0;
}

export const thrustOf = ({ twist }: CollectorRun): number => (twist === Twist.ICE ? 4 : 12);

/** How many steps the foes take in this tick. */
export function paceOf({ twist, tick }: CollectorRun): number {
  return twist === Twist.CLOCKWORK ? 2 * Number(isOnBeat(tick)) : 1;
}

/** The echo's second gun is made up for. */
export function toughened({ twist }: CollectorRun, health: number): number {
  return twist === Twist.ECHO ? health + Math.ceil(health / 2) : health;
}

/** In the forest a beaten foe bursts into two thorns, unless it is too near the ship to dodge them. */
export function burst(run: CollectorRun, { x, y }: Foe): void {
  if (run.twist !== Twist.FOREST || run.ship.y - y < HEIGHT / 5) return;
  for (const side of [-1, 1]) run.shots.push({ x, y, vx: side * THORN.vx, vy: THORN.vy });
}
