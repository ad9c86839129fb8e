import { Twist } from "@orrery/protocol/territory/v1/play";
import { AT_REST, FULL_TILT, type Input } from "../inputs.ts";
import { type Direction, DX, DY, opposite } from "../maze/layout.ts";
import { type MazeRun, nearestOrb } from "../maze/state.ts";
import { playerSpeedOn } from "../maze/twists.ts";
import { CELL } from "../maze/walker.ts";

/** For each cell, the first tick from now at which a spirit could catch someone there. */
function dangers({ layout, spirits, rules, twist }: MazeRun): number[] {
  // A clockwork spirit may be about to dash.
  const reach = (twist === Twist.CLOCKWORK ? 1.3 : 0.7) * CELL;
  const soonest = new Array<number>(layout.size).fill(Infinity);
  for (const spirit of spirits) {
    const mark = (cell: number, distance: number): void => {
      const ticks = Math.max(spirit.frightTicks, spirit.sleepTicks + (distance - reach) / rules.spiritSpeed);
      soonest[cell] = Math.min(soonest[cell] ?? Infinity, ticks);
    };
    if (spirit.progress < CELL / 2) mark(spirit.cell, 0);
    const firstWays = spirit.sleepTicks > 0 ? layout.exits(spirit.cell) : [spirit.heading];
    const queue = firstWays.map((way) => ({ from: spirit.cell, way, distance: CELL - spirit.progress }));
    const seen = new Set<number>();
    for (const { from, way, distance } of queue) {
      const cell = layout.beyond(from, way);
      mark(cell, distance);
      for (const next of layout.exits(cell)) {
        if (next === opposite(way) || seen.has(4 * cell + next)) continue;
        seen.add(4 * cell + next);
        queue.push({ from: cell, way: next, distance: distance + CELL });
      }
    }
  }
  return soonest;
}

/** Higher for a way that is safe, and then for one that reaches an orb sooner. */
function worth(run: MazeRun, danger: readonly number[], first: Direction, safeDepth: number): number {
  const { layout, player } = run;
  const start = layout.beyond(player.cell, first);
  const orb = nearestOrb(run, start) ?? start;
  let stepsToOrb = layout.size + layout.distance(orb, start);
  const explore = (cell: number, way: Direction, steps: number, ticksBefore: number): number => {
    const ticks = ticksBefore + CELL / playerSpeedOn(run, cell);
    if (ticks >= (danger[cell] ?? 0)) return steps - 1;
    if (steps === safeDepth) return steps;
    const onward = layout
      .exits(cell)
      .filter((next) => next !== opposite(way) || (run.orbs.has(cell) && run.twist !== Twist.ICE));
    const depth = Math.max(...onward.map((next) => explore(layout.beyond(cell, next), next, steps + 1, ticks)));
    if (depth === safeDepth && run.orbs.has(cell)) stepsToOrb = Math.min(stepsToOrb, steps);
    return depth;
  };
  const depth = explore(start, first, 1, 0);
  const dither = first === opposite(player.heading) ? 1.5 : 0;
  return 1000 * depth - stepsToOrb - dither;
}

/** A way is safe when it leads `safeDepth` cells on before any spirit could be there. */
export function mazePlayer(safeDepth: number): (run: MazeRun) => Input {
  let held = AT_REST;
  return (run) => {
    if (run.player.progress > 0) return held;
    const danger = dangers(run);
    const { cell, heading, isMoving } = run.player;
    const isOpen = (way: Direction): boolean => run.twist !== Twist.ICE || !isMoving || way !== opposite(heading);
    const ways = run.layout
      .exits(cell)
      .filter(isOpen)
      .map((way) => ({ way, worth: worth(run, danger, way, safeDepth) }));
    const { way } = ways.reduce((best, each) => (each.worth > best.worth ? each : best));
    held = { x: DX[way] * FULL_TILT, y: DY[way] * FULL_TILT, special: false };
    return held;
  };
}
