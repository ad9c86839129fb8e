import { type Choice, Direction, Fate, type Mage, Terrain } from "@orrery/protocol/runes/v1/arena";
import type { Move } from "@orrery/protocol/runes/v1/report";
import { SHIFTS, type Shift, shifted } from "../grid.ts";
import type { Draft } from "./draft.ts";
import { wound } from "./impacts.ts";
import type { Jolt } from "./jolt.ts";

/** Moves everyone at once. Those who contest a cell or would swap stay put, which may stop others in turn. */
function moveTogether(mages: readonly Mage[], goals: Map<Mage, number>): Mage[] {
  const stopped: Mage[] = [];
  const goalOf = (mage: Mage): number => goals.get(mage) ?? mage.cell;
  const clash = (one: Mage, other: Mage): boolean =>
    one !== other && (goalOf(one) === goalOf(other) || (goalOf(one) === other.cell && goalOf(other) === one.cell));
  for (;;) {
    const clashing = [...goals.keys()].filter((mage) => mages.some((other) => clash(mage, other)));
    if (clashing.length === 0) break;
    for (const mage of clashing) goals.delete(mage);
    stopped.push(...clashing);
  }
  for (const [mage, cell] of goals) mage.cell = cell;
  return stopped;
}

export function takeSteps(draft: Draft, choices: readonly (Choice | undefined)[]): void {
  const goals = new Map<Mage, number>();
  for (const mage of draft.standing) {
    const goal = shifted(mage.cell, SHIFTS[choices[mage.seat]?.step ?? Direction.UNSPECIFIED], draft.size) ?? mage.cell;
    if (goal !== mage.cell) goals.set(mage, goal);
  }
  const movers = [...goals.keys()].map((mage) => ({ mage, from: mage.cell }));
  moveTogether(draft.standing, goals);
  for (const { mage, from } of movers) {
    draft.report.steps.push({
      seat: mage.seat,
      from,
      to: mage.cell,
      blocked: mage.cell === from,
      damage: 0,
      swapped: false,
    });
  }
}

interface Flight {
  readonly mage: Mage;
  readonly move: Move;
  readonly slamDamage: number;
  left: Shift;
}

/** Pushes go a cell at a time, all together, and diagonally for as long as both axes have some left. */
export function push(draft: Draft, jolts: ReadonlyMap<Mage, Jolt>): void {
  let flights: Flight[] = [];
  for (const mage of draft.standing) {
    const jolt = jolts.get(mage);
    if (!jolt || isSpent(jolt.shift)) continue;
    const move = { seat: mage.seat, from: mage.cell, to: mage.cell, blocked: false, damage: 0, swapped: false };
    draft.report.pushes.push(move);
    flights.push({ mage, move, slamDamage: jolt.slamDamage, left: jolt.shift });
  }
  while (flights.length > 0) {
    const goals = new Map<Mage, number>();
    for (const flight of flights) advance(draft, flight, goals);
    const stopped = moveTogether(draft.standing, goals);
    for (const { mage, move } of flights) {
      move.to = mage.cell;
      move.blocked ||= stopped.includes(mage);
    }
    draft.eliminateTheFallen();
    flights = flights.filter(
      ({ mage, move, left }) => !move.blocked && !isSpent(left) && mage.fate === Fate.UNSPECIFIED,
    );
  }
}

function advance(draft: Draft, flight: Flight, goals: Map<Mage, number>): void {
  const { mage, move, left } = flight;
  const shift = { x: Math.sign(left.x), y: Math.sign(left.y) };
  const goal = shifted(mage.cell, shift, draft.size);
  flight.left = { x: left.x - shift.x, y: left.y - shift.y };
  if (goal !== undefined && draft.terrain[goal] !== Terrain.ROCK) {
    goals.set(mage, goal);
    return;
  }
  move.blocked = true;
  move.damage = wound(mage, flight.slamDamage).damage;
}

function isSpent({ x, y }: Shift): boolean {
  return x === 0 && y === 0;
}
