import { Twist } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { announce, isWithin, newRun, type Simulation, stumble } from "../run.ts";
import { gain } from "../scoring.ts";
import { seconds } from "../setup.ts";
import { Layout } from "./layout.ts";
import { haunt, newSpirits, sendHome, sleepAfterCatch } from "./spirits.ts";
import { LANTERNS, type MazeRun, mazeRules, nearestOrb } from "./state.ts";
import { hop, mirrored, playerSpeedOn } from "./twists.ts";
import { CELL, centreOf, nearestCell, placeOf, turnBack, walk } from "./walker.ts";

const CATCHING_REACH = CELL / 2;
const COMBO_TICKS = seconds(2);
const BANISHED_TICKS = seconds(5);
/** In steps: a new wave makes the player travel. */
const NEAREST_NEW_ORB = 4;
const CELLS_PER_DUNE = 5;

function nextWave(run: MazeRun): void {
  const { layout, rules, random, player } = run;
  const isFar = (cell: number): boolean => layout.distance(cell, player.cell) >= NEAREST_NEW_ORB;
  const cells = [...Array(layout.size).keys()].filter((cell) => isFar(cell) && !run.lanterns.has(cell));
  for (const cell of random.shuffled(cells).slice(0, rules.goal / rules.waves)) run.orbs.add(cell);
  run.hops.clear();
  run.lastWaveTick = run.tick;
}

function takeOrb(run: MazeRun, cell: number): void {
  if (!run.orbs.delete(cell)) return;
  gain(run, "gain", centreOf(run.layout, cell));
  run.lastGainTick = run.tick;
  if (++run.done === run.rules.goal) run.ending = "passed";
  else if (run.orbs.size === 0) nextWave(run);
}

function gather(run: MazeRun): void {
  const { layout } = run;
  const cell = nearestCell(layout, run.player);
  takeOrb(run, cell);
  if (run.twist === Twist.ECHO) takeOrb(run, mirrored(layout, cell));
  if (run.lanterns.delete(cell)) {
    announce(run, "power", centreOf(layout, cell));
    for (const spirit of run.spirits) {
      spirit.frightTicks = run.rules.frightTicks;
      turnBack(layout, spirit);
    }
  }
}

function meetSpirits(run: MazeRun): void {
  const place = placeOf(run.layout, run.player);
  for (const spirit of run.spirits) {
    if (spirit.sleepTicks > 0 || !isWithin(place, placeOf(run.layout, spirit), CATCHING_REACH)) continue;
    if (spirit.frightTicks > 0) {
      gain(run, "defeat", place);
      run.lastGainTick = run.tick;
      sendHome(spirit, BANISHED_TICKS);
    } else {
      stumble(run, place);
      for (const [index, each] of run.spirits.entries()) sendHome(each, sleepAfterCatch(index));
    }
  }
}

export const maze: Simulation<MazeRun> = {
  rules: mazeRules,

  start(setup) {
    const { seed, difficulty, level, twist } = setup;
    const rules = mazeRules(difficulty, level, twist);
    const random = new Random(seed);
    const layout = new Layout(rules.columns, rules.rows, rules.shortcuts, random);
    const cell = layout.size - Math.ceil(layout.columns / 2);
    const spirits = newSpirits(layout, rules.spirits);
    const taken = [cell, ...spirits.map(({ home }) => home)];
    const free = random.shuffled([...Array(layout.size).keys()].filter((each) => !taken.includes(each)));
    return {
      ...newRun(rules, setup),
      random,
      layout,
      spirits,
      player: { cell, heading: 0, progress: 0, isMoving: false },
      orbs: new Set(free.slice(0, rules.goal / rules.waves)),
      lanterns: new Set(free.slice(-LANTERNS)),
      dunes: new Set(twist === Twist.SAND ? free.slice(rules.goal, rules.goal + layout.size / CELLS_PER_DUNE) : []),
      hops: new Map(),
      lastGainTick: 0,
      lastWaveTick: 0,
    };
  },

  move(run, input) {
    if (run.tick - run.lastGainTick > COMBO_TICKS) run.combo = 0;
    const { layout, player } = run;
    walk(layout, player, input, playerSpeedOn(run, nearestCell(layout, player)), run.twist === Twist.ICE);
    hop(run);
    gather(run);
    if (run.ending) return;
    for (const spirit of run.spirits) haunt(run, spirit);
    meetSpirits(run);
  },
};

/** What the Compass shows: the cells from the player to the nearest orb. */
export function compassWay(run: MazeRun): number[] {
  const { layout } = run;
  let cell = nearestCell(layout, run.player);
  const orb = nearestOrb(run, cell) ?? cell;
  const way = [cell];
  while (cell !== orb) {
    cell = layout.beyond(cell, layout.towards(cell, orb));
    way.push(cell);
  }
  return way;
}
