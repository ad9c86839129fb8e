import type { Input } from "../inputs.ts";
import { clamp } from "../setup.ts";
import { type Body, type CollectorRun, HEIGHT, PIXEL, WIDTH } from "./state.ts";
import { gustOf, thrustOf } from "./twists.ts";

/** Smaller than the ship looks, so that a near miss is a miss. */
export const SHIP_RADIUS = 8 * PIXEL;
export const BOLT_SPEED = 10 * PIXEL;
const SPEED_PER_STEP = 16;
const AIM_PER_STEP = 7;
const EDGE = 16 * PIXEL;

export const newShip = (): Body => ({ x: WIDTH / 2, y: HEIGHT - 4 * EDGE, vx: 0, vy: 0 });

export function steer(run: CollectorRun, ship: Body, { x, y }: Input): void {
  const thrust = thrustOf(run);
  ship.vx = clamp(x * SPEED_PER_STEP, ship.vx - thrust, ship.vx + thrust);
  ship.vy = clamp(y * SPEED_PER_STEP, ship.vy - thrust, ship.vy + thrust);
  ship.x = clamp(ship.x + ship.vx + gustOf(run), EDGE, WIDTH - EDGE);
  ship.y = clamp(ship.y + ship.vy, HEIGHT / 3, HEIGHT - EDGE);
}

/** The gun leans with the tilt. */
export const newBolt = (ship: Body, { x }: Input): Body => ({
  x: ship.x,
  y: ship.y - EDGE,
  vx: x * AIM_PER_STEP,
  vy: -BOLT_SPEED,
});
