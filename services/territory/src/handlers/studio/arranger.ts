import { unavailable } from "@orrery/protocol";
import type { EditionRef } from "@orrery/protocol/territory/v1/journey_events";
import { Plan } from "@orrery/protocol/territory/v1/plan";
import type { CheckDraftResponse } from "@orrery/protocol/territory/v1/studio";
import { FairQueue } from "@orrery/runtime";
import { Piscina } from "piscina";
import {
  type Arranged,
  arrange,
  checkDraft,
  type MapSource,
  type Source,
  type Succession,
} from "../../rules/editing/arranging.ts";
import type { Library } from "../library.ts";
import type { Reviewer } from "./reviewer.ts";

/** A world this small takes a few milliseconds, which is less than a thread takes to start. */
export const MAX_CELLS_IN_PLACE = 500;
const MAX_QUESTIONS_IN_PLACE = 1000;
const MAX_WAITING = 16;
const IDLE_MS = 60_000;

const isLarge = (source: Partial<Source> | undefined): boolean =>
  (source?.chart?.cells.length ?? 0) > MAX_CELLS_IN_PLACE || (source?.questions?.length ?? 0) > MAX_QUESTIONS_IN_PLACE;

/** Lays out a world's next edition beside the `live` one, large ones on another thread so that no player's move waits. */
export class Arranger {
  readonly #library: Library;
  readonly #reviewer: Reviewer;
  readonly #queue = new FairQueue({
    slots: 1,
    maxWaiting: MAX_WAITING,
    refusal: () => unavailable("Many worlds are being checked. Try again."),
  });
  readonly #pool = new Piscina({
    filename: new URL("../../rules/editing/arranging.ts", import.meta.url).href,
    name: arrange.name,
    minThreads: 0,
    maxThreads: 1,
    idleTimeout: IDLE_MS,
  });

  constructor(library: Library, reviewer: Reviewer) {
    this.#reviewer = reviewer;
    this.#library = library;
  }

  async check(worldId: string, next: MapSource, live: EditionRef | undefined): Promise<CheckDraftResponse> {
    const previous = live && (await this.#mapOf(live));
    return this.#run(checkDraft, { next, previous, salt: this.#library.editions.salt(worldId) });
  }

  async arrange(worldId: string, next: Source, live: EditionRef | undefined): Promise<Arranged> {
    const previous = live && {
      ...(await this.#mapOf(live)),
      questions: (await this.#library.bank(live.bankHash)).questions,
    };
    const played = live && (await this.#library.editions.open({ worldId, builtIn: false, preview: false }, live));
    const unrecorded = await this.#reviewer.unrecorded(worldId, played?.layout.hidingPlaces ?? []);
    return this.#run(arrange, {
      next,
      previous,
      unrecorded,
      salt: this.#library.editions.salt(worldId),
      nowMs: Date.now(),
    });
  }

  async #mapOf({ chartHash, planHash }: EditionRef): Promise<MapSource> {
    const { chart } = await this.#library.boards.get(chartHash);
    return { chart, plan: planHash ? await this.#library.plans.get(planHash) : Plan.create() };
  }

  async #run<Task extends Succession<MapSource>, Result>(work: (task: Task) => Result, task: Task): Promise<Result> {
    if (!isLarge(task.next) && !isLarge(task.previous)) return work(task);
    return this.#queue.run(() => this.#pool.run(task, { name: work.name }));
  }
}
