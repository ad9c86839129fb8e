import type { RunSummary } from "@orrery/protocol/battle/v1/battle";
import { dailyTerms, sealOf } from "./daily.ts";
import { RUN_EVENTS, type RunEvent, runRules } from "./run.ts";
import type { Run, Seen } from "./state.ts";
import { fullFrame, playerFrame } from "./views/replay.ts";
import { runView } from "./views/run.ts";

/** What the handlers may know of a run. */
export interface RunFacts {
  readonly hasStarted: boolean;
  readonly playerId: string;
  readonly contentHash: string;
  readonly day: number;
  readonly step: number;
  readonly floor: number;
  readonly seen: Seen;
  /** Unset until it is over. */
  readonly summary: RunSummary | undefined;
}

function facts(run: Run): RunFacts {
  const { setup, step, floor, seenCards, seenRelics, seenEnemies } = run;
  const { playerId, contentHash, day } = setup;
  const [hasStarted, seen] = [run.rulesVersion > 0, { seenCards, seenRelics, seenEnemies }];
  return { hasStarted, playerId, contentHash, day, step, floor, seen, summary: run.ended?.summary };
}

/** What a run keeps as it was when it began. The handlers call every earlier release's, so no member may go. */
export const pinnedRun = {
  ...runRules,
  events: RUN_EVENTS,
  facts,
  view: runView,
  playerFrame,
  fullFrame,
  beginsMove: ({ type }: RunEvent): boolean => type === "MoveMade",
  dailyTerms,
  sealOf,
};

export type PinnedRun = typeof pinnedRun;
