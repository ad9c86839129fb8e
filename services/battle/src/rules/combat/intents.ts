import { Rank } from "@orrery/protocol/battle/v1/cards";
import type { Aim, EnemyMove, EnemyPhase } from "../content.ts";
import { LANES } from "../limits.ts";
import type { Unit } from "../state.ts";
import type { Reading, Table } from "../table.ts";

const ALL_LANES = [0, 1, 2];

function movesOf(reading: Reading, enemy: Unit, phase: number): readonly EnemyMove[] {
  return (reading.catalog.enemy(enemy.key).phases[phase] as EnemyPhase).moves;
}

export function intendedMove(reading: Reading, enemy: Unit): EnemyMove | undefined {
  return enemy.intent && movesOf(reading, enemy, enemy.intent.phase)[enemy.intent.move];
}

/** One of the lanes whose seals score highest. */
function bestLane(table: Table, score: (seal: Unit) => number): number {
  const scores = ALL_LANES.map((lane) =>
    table.combat.seals.reduce((sum, seal) => (seal.slot % LANES === lane ? sum + score(seal) : sum), 0),
  );
  const best = Math.max(...scores);
  return table.random.pick(ALL_LANES.filter((lane) => scores[lane] === best));
}

function lanesFor(table: Table, enemy: Unit, aim: Aim): number[] {
  switch (aim) {
    case "own":
      return [enemy.rank === Rank.MINION ? enemy.slot : table.random.below(LANES)];
    case "all":
      return ALL_LANES;
    case "sides":
      return [0, 2];
    case "centre":
      return [1];
    case "random":
      return [table.random.below(LANES)];
    case "two":
      return ALL_LANES.toSpliced(table.random.below(LANES), 1);
    case "weakest":
      return [bestLane(table, (seal) => -seal.health)];
    case "strongest":
      return [bestLane(table, (seal) => seal.attack)];
  }
}

/** Moves come round in order, so that a pattern can be learnt. Minions of a kind are staggered by lane. */
export function chooseIntent(table: Table, enemy: Unit): void {
  const moves = movesOf(table, enemy, enemy.phase);
  const { intent } = enemy;
  let move = enemy.rank === Rank.MINION && !moves[0]?.once ? enemy.slot % moves.length : 0;
  if (intent?.phase === enemy.phase) {
    move = intent.move + 1 < moves.length ? intent.move + 1 : moves.findIndex((other) => !other.once);
  }
  const { power, lanes } = moves[move] as EnemyMove;
  table.record("intentChosen", { unitId: enemy.id, move, lanes: power > 0 ? lanesFor(table, enemy, lanes) : [] });
}
