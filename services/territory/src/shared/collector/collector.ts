import { Twist } from "@orrery/protocol/territory/v1/play";
import { Random } from "@orrery/rules";
import { announce, isWithin, newRun, type Simulation, stumble } from "../run.ts";
import { gain } from "../scoring.ts";
import { seconds } from "../setup.ts";
import { launchWave, moveFoe } from "./foes.ts";
import { newBolt, newShip, SHIP_RADIUS, steer } from "./ship.ts";
import {
  type Body,
  type CollectorRun,
  collectorRules,
  type Foe,
  FULL_CHARGE,
  fly,
  HEIGHT,
  keep,
  LEVIATHAN_STARS,
  PIXEL,
  WIDTH,
} from "./state.ts";
import { burst, currentAt, paceOf } from "./twists.ts";

const FIRING_TICKS = 12;
const SHIELD_TICKS = seconds(2);
const NOVA_DAMAGE = 6;
const STAR_SPEED = 26;
const STAR_REACH = 24 * PIXEL;
const MAGNET_REACH = 48 * PIXEL;
export const SHOT_RADIUS = 4 * PIXEL;

function damage(run: CollectorRun, foe: Foe, amount: number): void {
  foe.health -= amount;
  foe.hitTick = run.tick;
  if (foe.health > 0) {
    announce(run, "hit", foe);
    return;
  }
  gain(run, "defeat", foe);
  burst(run, foe);
  const count = foe.kind === "leviathan" ? LEVIATHAN_STARS : 1;
  for (let star = 0; star < count; star++) run.stars.push({ x: foe.x, y: foe.y + star * STAR_REACH, vx: 0, vy: 0 });
}

const isExposed = (foe: Foe): boolean => foe.health > 0 && foe.y >= 0;

function releaseNova(run: CollectorRun): void {
  run.charge = 0;
  run.shots.length = 0;
  announce(run, "power", run.ship);
  for (const foe of run.foes) if (isExposed(foe)) damage(run, foe, NOVA_DAMAGE);
}

function fire(run: CollectorRun, bolt: Body): void {
  run.bolts.push(bolt);
  if (run.twist === Twist.ECHO) run.bolts.push({ ...bolt, x: WIDTH - bolt.x, vx: -bolt.vx });
}

function flyBolt(run: CollectorRun, bolt: Body): boolean {
  if (!fly(bolt)) return false;
  const target = run.foes.find((foe) => isExposed(foe) && isWithin(bolt, foe, foe.radius + SHOT_RADIUS));
  if (target) damage(run, target, 1);
  return !target;
}

function flyStar(run: CollectorRun, star: Body): boolean {
  const { ship } = run;
  const isDrawn = isWithin(star, ship, MAGNET_REACH);
  star.vx = isDrawn ? (ship.x - star.x) >> 3 : currentAt(run, star.x);
  star.vy = isDrawn ? (ship.y - star.y) >> 3 : STAR_SPEED;
  if (!isWithin(star, ship, STAR_REACH)) return fly(star);
  gain(run, "gain", star);
  run.done++;
  run.charge = Math.min(FULL_CHARGE, run.charge + 1);
  return false;
}

function isStruck({ ship, foes, shots }: CollectorRun): boolean {
  return (
    shots.some((shot) => isWithin(shot, ship, SHIP_RADIUS + SHOT_RADIUS)) ||
    foes.some((foe) => isWithin(foe, ship, SHIP_RADIUS + foe.radius))
  );
}

export const collector: Simulation<CollectorRun> = {
  rules: collectorRules,

  start(setup) {
    return {
      ...newRun(collectorRules(setup.difficulty, setup.level), setup),
      random: new Random(setup.seed),
      ship: newShip(),
      foes: [],
      bolts: [],
      shots: [],
      stars: [],
      wave: 0,
      charge: FULL_CHARGE,
      shieldTicks: 0,
    };
  },

  move(run, input) {
    const { ship, foes, rules } = run;
    if (foes.length === 0 && run.wave <= rules.waves) launchWave(run);
    steer(run, ship, input);
    if (run.tick % FIRING_TICKS === 0) fire(run, newBolt(ship, input));
    if (input.special && run.charge === FULL_CHARGE) releaseNova(run);
    keep(run.bolts, (bolt) => flyBolt(run, bolt));
    keep(run.stars, (star) => flyStar(run, star));
    keep(run.shots, fly);
    keep(foes, (foe) => {
      if (foe.health <= 0) return false;
      for (let steps = paceOf(run); steps > 0; steps--) moveFoe(run, foe);
      const hasEscaped = foe.y > HEIGHT + foe.radius;
      if (hasEscaped) run.combo = 0;
      return !hasEscaped;
    });
    if (run.shieldTicks > 0) run.shieldTicks--;
    else if (isStruck(run)) {
      stumble(run, ship);
      run.shieldTicks = SHIELD_TICKS;
    }
    if (run.wave > rules.waves && foes.length === 0 && run.stars.length === 0) {
      run.ending ??= run.done >= rules.goal ? "passed" : "short_of_goal";
    }
  },
};
