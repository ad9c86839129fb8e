import { SHOT_RADIUS } from "../collector/collector.ts";
import { BOLT_SPEED, SHIP_RADIUS, steer } from "../collector/ship.ts";
import { type Body, type CollectorRun, FULL_CHARGE, HEIGHT, PIXEL, WIDTH } from "../collector/state.ts";
import { AT_REST, FULL_TILT, type Input } from "../inputs.ts";
import { isWithin, type Point } from "../run.ts";

const DECIDING_TICKS = 4;
const ELBOW_ROOM = 9 * PIXEL;
const STATION = HEIGHT - 70 * PIXEL;
const LEANS = [0, -FULL_TILT, FULL_TILT];
const MOVES: readonly Input[] = LEANS.flatMap((y) => LEANS.map((x) => ({ x, y, special: false })));

const after = (body: Body, ticks: number): Point => ({ x: body.x + body.vx * ticks, y: body.y + body.vy * ticks });

/** A star that is about to be lost, or else the place from which to shoot the handiest foe. */
function aim({ ship, stars, foes }: CollectorRun): Point {
  const handiest = <Item extends Body>(bodies: readonly Item[]): Item | undefined =>
    bodies.toSorted((one, other) => Math.abs(one.x - ship.x) - one.y - (Math.abs(other.x - ship.x) - other.y))[0];
  const star = handiest(stars.filter(({ x, y }) => Math.abs(x - ship.x) < 2.5 * (HEIGHT - y) + 40 * PIXEL));
  const foe = handiest(foes.filter(({ y }) => y < ship.y - 50 * PIXEL));
  if (star && (!foe || star.y > STATION - 90 * PIXEL)) return star;
  if (foe) return { x: after(foe, (ship.y - foe.y) / (BOLT_SPEED + foe.vy)).x, y: STATION };
  return { x: WIDTH / 2, y: STATION };
}

function cost(run: CollectorRun, move: Input, target: Point, foresightTicks: number): number {
  const ship = { ...run.ship };
  let total = 0;
  for (let tick = 1; tick <= foresightTicks; tick++) {
    steer(run, ship, move);
    if (tick === DECIDING_TICKS + 2) total += Math.abs(ship.x - target.x) + Math.abs(ship.y - target.y);
    if (tick % 2 === 1) continue;
    const meets = (body: Body, radius: number): boolean =>
      isWithin(after(body, tick), ship, radius + SHIP_RADIUS + ELBOW_ROOM);
    if (run.shots.some((shot) => meets(shot, SHOT_RADIUS)) || run.foes.some((foe) => meets(foe, foe.radius))) {
      total += (WIDTH * foresightTicks) / tick;
    }
  }
  return total;
}

/** It looks `foresight` decisions ahead for what could hit it. */
export function collectorPlayer(foresight: number): (run: CollectorRun) => Input {
  let held = AT_REST;
  return (run) => {
    if (run.tick % DECIDING_TICKS !== 0) return held;
    const target = aim(run);
    const moves = MOVES.map((move) => ({ move, cost: cost(run, move, target, foresight * DECIDING_TICKS) }));
    held = moves.reduce((best, each) => (each.cost < best.cost ? each : best)).move;
    const isPressed = run.foes.some(({ y }) => y > HEIGHT / 2) || run.shots.length > 4;
    return { ...held, special: isPressed && run.charge === FULL_CHARGE };
  };
}
