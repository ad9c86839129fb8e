import { unavailable } from "@orrery/protocol";
import type { CheckDraftResponse } from "@orrery/protocol/territory/v1/studio";
import { Piscina } from "piscina";
import { checkDraft, type DraftToCheck } from "../../rules/draft.ts";

/** A map this small is checked in a few milliseconds, which is less than a thread takes to start. */
export const MAX_CELLS_IN_PLACE = 500;
const MAX_WAITING = 16;
const IDLE_MS = 60_000;

/** Plays drafts through, large ones on another thread so that no player's move waits. */
export class Checker {
  readonly #pool = new Piscina({
    filename: new URL("../../rules/draft.ts", import.meta.url).href,
    name: checkDraft.name,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  async check(draft: DraftToCheck): Promise<CheckDraftResponse> {
    if (draft.chart.cells.length <= MAX_CELLS_IN_PLACE) return checkDraft(draft);
    if (this.#pool.queueSize >= MAX_WAITING) throw unavailable("Many worlds are being checked. Try again.");
    return this.#pool.run(draft);
  }
}
