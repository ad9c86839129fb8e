import type { Difficulty } from "@orrery/protocol/territory/v1/play";
import type { Random } from "@orrery/rules";
import type { Rules } from "../run.ts";
import { atDifficulty, atLevel, seconds } from "../setup.ts";

export const BEACONS = 10;
/** Four metres a second. It takes 0.4 s to reach and 0.2 s to lose. */
const TOP_SPEED = 48;
const BRAKING = 4;
const BREATH_TICKS = 18;
const ECHOED_LOOK_TICKS = 45;

export interface SentinelRules extends Rules {
  readonly shortestAwayTicks: number;
  readonly longestAwayTicks: number;
  readonly warningTicks: number;
  /** How often the sentinel starts to turn and thinks better of it. */
  readonly feintPercent: number;
  readonly topSpeed: number;
  readonly braking: number;
  /** How fast the road carries back a runner who stands. */
  readonly belt: number;
  /** Each look is followed by a second. */
  readonly echoes: boolean;
}

export interface Gaze {
  readonly phase: "away" | "turning" | "watching";
  /** How long the phase lasts, and how much of that has passed. */
  readonly ticks: number;
  elapsed: number;
  /** True of a turn that will be given up half way, and of the look away after it. */
  readonly isFeint: boolean;
  /** True of a second look, and of the breath before it. */
  readonly isEcho?: boolean;
}

const TERMS = {
  easy: { goal: 50, pointsPerGain: 15, par: 18, limit: 60, away: [150, 230], warning: 84, feints: 0 },
  normal: { goal: 80, pointsPerGain: 40, par: 30, limit: 70, away: [100, 200], warning: 66, feints: 15 },
  hard: { goal: 100, pointsPerGain: 70, par: 42, limit: 90, away: [60, 170], warning: 54, feints: 25 },
} as const;

export function sentinelRules(difficulty: Difficulty, level: number): SentinelRules {
  const { goal, pointsPerGain, par, limit, away, warning, feints } = atDifficulty<(typeof TERMS)[keyof typeof TERMS]>(
    TERMS,
    difficulty,
  );
  return {
    goal,
    pointsPerGain,
    mostGains: BEACONS,
    parTicks: seconds(par),
    limitTicks: seconds(limit),
    shortestAwayTicks: atLevel(away[0], level, -3),
    longestAwayTicks: away[1],
    warningTicks: atLevel(warning, level, -2),
    feintPercent: atLevel(feints, level, 8),
    topSpeed: TOP_SPEED,
    braking: BRAKING,
    belt: 0,
    echoes: false,
  };
}

export function lookAway(rules: SentinelRules, random: Random, isFeint: boolean): Gaze {
  const ticks = random.between(rules.shortestAwayTicks, rules.longestAwayTicks);
  return { phase: "away", ticks: isFeint ? ticks >> 1 : ticks, elapsed: 0, isFeint };
}

/** Every look follows a whole warning, and no feint follows another. */
export function nextGaze({ phase, isFeint, isEcho }: Gaze, rules: SentinelRules, random: Random): Gaze {
  if (phase === "away") {
    const feints = !isFeint && random.below(100) < rules.feintPercent;
    return { phase: "turning", ticks: rules.warningTicks >> (feints ? 1 : 0), elapsed: 0, isFeint: feints, isEcho };
  }
  if (phase === "watching" && rules.echoes && !isEcho) {
    return { phase: "away", ticks: BREATH_TICKS, elapsed: 0, isFeint: false, isEcho: true };
  }
  if (phase === "watching" || isFeint) return lookAway(rules, random, isFeint);
  const ticks = rules.echoes ? ECHOED_LOOK_TICKS : random.between(seconds(1), seconds(2));
  return { phase: "watching", ticks, elapsed: 0, isFeint: false, isEcho };
}
