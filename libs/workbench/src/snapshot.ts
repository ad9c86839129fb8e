import type { Script } from "@orrery/match/rules";
import type { MatchView } from "@orrery/protocol/platform/v1/match";
import type { SettingField } from "@orrery/protocol/platform/v1/rooms";
import type { Tagged } from "@orrery/rules";

/** An error, at the developer's own file and line if it has one. */
export interface Problem {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly excerpt?: readonly { readonly line: number; readonly text: string }[];
}

export interface Table {
  readonly seats: number;
  readonly seed: number;
  readonly settings: Readonly<Record<string, unknown>>;
  /** The first events of a recorded match. */
  readonly opening?: readonly Tagged[] | undefined;
}

/** A recorded step is part of a live match's log, which holds events and no moves. */
export type Step = Script["steps"][number] | { readonly kind: "recorded"; readonly events: readonly Tagged[] };

export interface ViewerSnapshot {
  /** Undefined for the spectator. */
  readonly seat: number | undefined;
  /** Of its frame. */
  readonly port: number;
  readonly isBot: boolean;
  readonly latencyMs: number;
  readonly isCutOff: boolean;
  readonly view: unknown;
  readonly legalMoves: readonly unknown[];
}

/** All that the page shows. */
export interface Snapshot {
  readonly games: readonly string[];
  readonly game: string;
  /** Undefined until its rules have loaded once. */
  readonly rules:
    | {
        readonly seats: { readonly min: number; readonly max: number };
        readonly form: readonly SettingField[];
        readonly hasScreens: boolean;
      }
    | undefined;
  readonly table: Table;
  readonly steps: readonly Step[];
  /** How many of the steps have been taken. */
  readonly position: number;
  /** Why the present rules do not take the next step. */
  readonly stop: string | undefined;
  readonly match: MatchView | undefined;
  readonly state: unknown;
  /** The state one step earlier. */
  readonly stateBefore: unknown;
  /** Those of the start, and then of each step taken. */
  readonly events: readonly (readonly Tagged[])[];
  readonly viewers: readonly ViewerSnapshot[];
  readonly isClockPaused: boolean;
  readonly areBotsPaused: boolean;
  readonly problem: Problem | undefined;
  /** The frames load again when it changes. */
  readonly framesVersion: number;
}

/** The answer to an action that has one. */
export interface Notice {
  readonly text: string;
  readonly isBad: boolean;
}
