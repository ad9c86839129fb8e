import { clamp } from "../setup.ts";
import { type Body, type CollectorRun, type Foe, type FoeKind, HEIGHT, PIXEL, WIDTH } from "./state.ts";
import { toughened } from "./twists.ts";

const KINDS = ["drifter", "weaver", "gunner", "diver"] as const;
const HEALTH = { drifter: 1, weaver: 1, gunner: 3, diver: 2 };
const MARGIN = 32 * PIXEL;
const ROW = 44 * PIXEL;
const WEAVE_TICKS = 60;
const LEVIATHAN_HEIGHT = 80 * PIXEL;
const LEVIATHAN_SPREAD = 14;

/** The row, counted up from the first to arrive, of each place across a wave. */
const FORMATIONS: readonly ((place: number, last: number) => number)[] = [
  (place) => place,
  (place, last) => last - place,
  (place, last) => Math.abs(2 * place - last) >> 1,
  (place, last) => Math.min(place, last - place),
  (place) => 2 * (place % 2),
];

function newFoe(kind: FoeKind, health: number, radius: number, body: Body): Foe {
  return { kind, health, radius, age: 0, hitTick: -Infinity, ...body };
}

/** Each wave brings in one more kind of foe, which takes every other place. */
export function launchWave(run: CollectorRun): void {
  const { rules, random } = run;
  if (++run.wave > rules.waves) {
    const body = { x: WIDTH / 2, y: -ROW, vx: random.pick([-1, 1]) * rules.foeSpeed, vy: 2 * rules.foeSpeed };
    run.foes.push(newFoe("leviathan", toughened(run, rules.leviathanHealth), 40 * PIXEL, body));
    return;
  }
  const known = KINDS.slice(0, Math.min(run.wave, rules.foeKinds));
  const [leader, follower] = [known.at(-1) ?? "drifter", random.pick(known.slice(0, 2))];
  const rowOf = random.pick(FORMATIONS);
  const last = rules.foesPerWave - 1;
  for (let place = 0; place <= last; place++) {
    const kind = place % 2 === 1 ? leader : follower;
    const x = MARGIN + Math.floor((place * (WIDTH - 2 * MARGIN)) / last) + random.between(-12, 12) * PIXEL;
    const vx = kind === "weaver" ? random.pick([-1, 1]) * rules.foeSpeed : 0;
    const body = { x, y: -MARGIN - rowOf(place, last) * ROW, vx, vy: rules.foeSpeed };
    run.foes.push(newFoe(kind, toughened(run, HEALTH[kind]), 17 * PIXEL, body));
  }
}

/** Only at a ship well below, so that there is always time to dodge. */
function shoot(run: CollectorRun, { x, y }: Foe, spread: readonly number[]): void {
  const vy = run.rules.shotSpeed;
  const drop = run.ship.y - y;
  if (drop < HEIGHT / 4) return;
  const vx = clamp(Math.trunc(((run.ship.x - x) * vy) / drop), -(vy >> 1), vy >> 1);
  for (const lean of spread) run.shots.push({ x, y, vx: vx + lean, vy });
}

export function moveFoe(run: CollectorRun, foe: Foe): void {
  const { foeSpeed, reloadTicks } = run.rules;
  foe.y += foe.vy;
  if (foe.y < 0) return;
  foe.age++;
  foe.x += foe.vx;
  if (foe.x < foe.radius) foe.vx = Math.abs(foe.vx);
  else if (foe.x > WIDTH - foe.radius) foe.vx = -Math.abs(foe.vx);
  else if (foe.kind === "weaver" && foe.age % WEAVE_TICKS === 0) foe.vx = -foe.vx;

  const isLoaded = foe.age % reloadTicks === reloadTicks >> 1;
  if (foe.kind === "gunner" && isLoaded) shoot(run, foe, [0]);
  if (foe.kind === "diver" && foe.vy === foeSpeed && foe.y > HEIGHT / 4) {
    foe.vy = 3 * foeSpeed;
    foe.vx = clamp(Math.trunc((run.ship.x - foe.x) / 90), -2 * foeSpeed, 2 * foeSpeed);
  }
  if (foe.kind === "leviathan") {
    if (foe.y >= LEVIATHAN_HEIGHT) foe.vy = 0;
    if (isLoaded) shoot(run, foe, [-LEVIATHAN_SPREAD, 0, LEVIATHAN_SPREAD]);
  }
}
