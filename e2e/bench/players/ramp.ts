import type { Step } from "./step.ts";

export const LONGEST_P99_MS = 100;
/** Large steps save time while the machine is far from full. */
const GROWTH = { far: 1.4, near: 1.12 };
const FAR_FROM_FULL = 0.5;

export interface Ramp {
  readonly first: number;
  readonly most: number;
  readonly cores: number;
  growTo(players: number): Promise<void>;
  watch(): Promise<Step>;
}

const isGood = ({ p99Ms, movesPerSecond }: Step): boolean => p99Ms <= LONGEST_P99_MS && movesPerSecond > 0;

/** Adds players until a step is too slow twice running, so that one stall of the machine's does not end it. */
export async function climb({ first, most, cores, growTo, watch }: Ramp): Promise<{ good: Step[]; bad?: Step }> {
  const good: Step[] = [];
  for (let players = first; players <= most; ) {
    await growTo(players);
    let step = await watch();
    if (!isGood(step)) step = await watch();
    if (!isGood(step)) return { good, bad: step };
    good.push(step);
    const isFar = step.serverCores + step.cores.load < FAR_FROM_FULL * cores && step.p99Ms < LONGEST_P99_MS / 2;
    players = Math.ceil(step.players * (isFar ? GROWTH.far : GROWTH.near));
  }
  return { good };
}
