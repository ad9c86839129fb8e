import type { StartRunRequest } from "@orrery/protocol/battle/v1/battle";
import { navigate } from "#kit";
import { battle } from "../battle.ts";

interface Start {
  readonly pending: boolean;
  begin(request: Partial<StartRunRequest>): Promise<void>;
}

/** Starts a run, and goes to it. */
export function useStart(): Start {
  const start = battle.useCommand("startRun");
  return {
    pending: start.pending,
    async begin(request) {
      const started = await start.run(request);
      if (started) navigate(`/battle/run/${started.runId}`);
    },
  };
}
