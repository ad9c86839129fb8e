import type { Action } from "@orrery/protocol/deduction/v1/play";
import { useRef, useState } from "preact/hooks";
import { deduction } from "../deduction.ts";
import type { Village } from "../match/village.ts";

interface Choice {
  readonly actions: Action[];
  readonly ready: boolean;
}

/** Sends one choice at a time, so that a slow one cannot overtake a later one. */
export function useChoose({ matchId, step }: Village): { send(choice: Choice): void; isFinishing: boolean } {
  const choose = deduction.useCommand("choose");
  const queue = useRef<{ isBusy: boolean; next?: Choice | undefined }>({ isBusy: false }).current;
  const [isFinishing, setFinishing] = useState(false);

  async function send(choice: Choice): Promise<void> {
    queue.next = choice;
    setFinishing(choice.ready);
    if (queue.isBusy) return;
    queue.isBusy = true;
    while (queue.next) {
      const latest = queue.next;
      queue.next = undefined;
      await choose.run({ matchId, step: step.number, ...latest });
    }
    queue.isBusy = false;
    setFinishing(false);
  }
  return { send, isFinishing };
}
