import type { Card } from "@orrery/protocol/battle/v1/cards";
import type { LogEntry } from "@orrery/protocol/battle/v1/log";
import type { Move, RunView } from "@orrery/protocol/battle/v1/run";
import { useState } from "preact/hooks";
import { battle } from "../battle.ts";

export type Action = NonNullable<Move["action"]>;

export interface Mover {
  /** Resolves with whether the move was accepted. */
  make(action: Action): Promise<boolean>;
  isPending(action: Action): boolean;
  readonly pending: Action | undefined;
}

export interface StageProps<Stage> {
  readonly run: RunView;
  readonly stage: Stage;
  readonly mover: Mover;
}

export const LEAVE: Action = { $case: "leave", value: {} };

export function choose(index: number): Action {
  return { $case: "choose", value: { index } };
}

export function useMover({ runId, step }: RunView): Mover {
  const command = battle.useCommand("makeMove");
  // A move's answer can come before the view that shows it.
  const [accepted, setAccepted] = useState<{ runId: string; step: number; action: Action } | undefined>(undefined);
  const unshown = accepted?.runId === runId && accepted.step === step ? accepted.action : undefined;
  const pending = (command.request?.move?.action as Action | undefined) ?? unshown;
  const isPending = (action: Action): boolean => JSON.stringify(action) === JSON.stringify(pending);
  return {
    pending,
    isPending,
    async make(action) {
      if (isPending(action) || !(await command.run({ runId, step, move: { action } }))) return false;
      setAccepted({ runId, step, action });
      return true;
    },
  };
}

export function cardsOf(run: RunView, ids: readonly number[]): Card[] {
  return ids.flatMap((id) => run.cards[id] ?? []);
}

export function lastMoveOf(run: RunView): LogEntry[] {
  return run.log.filter(({ step }) => step === run.step);
}
