import type { ReportProgress, Store } from "@orrery/event-store";
import { Loop } from "@orrery/process";
import { type Progress, type Rebuild, type RebuildResponse, RebuildState } from "@orrery/protocol/platform/v1/admin";
import type { Replica } from "../replica.ts";
import type { Emit } from "./admin.ts";
import { rebuildStreams } from "./audit-streams.ts";

const SAVE_EVERY_MS = 500;
/** A rebuild that is silent for this long has lost its replica. */
const SILENCE_MS = 15_000;

/** Its progress is also saved, so that any replica can tell of it, to a caller who comes later. */
export async function rebuild(replica: Replica, emit: Emit<RebuildResponse>): Promise<void> {
  const { db, log } = replica;
  let progress: Progress = { task: "", done: 0, total: 0 };
  const save = async (state: RebuildState): Promise<void> => {
    const row = { ...progress, state, at_ms: Date.now() };
    await db
      .insertInto("latest_rebuild")
      .values(row)
      .onConflict((conflict) => conflict.column("is_only").doUpdateSet(row))
      .execute();
  };
  const reporter =
    (task: string): ReportProgress =>
    (done, total) => {
      progress = { task, done, total };
      void emit({ progress });
    };

  await save(RebuildState.RUNNING);
  void emit({ progress: undefined });
  const saving = new Loop({ name: "Saving a rebuild's progress", log, everyMs: SAVE_EVERY_MS }, () =>
    save(RebuildState.RUNNING),
  );
  let ending: RebuildState = RebuildState.FAILED;
  try {
    for (const model of replica.readModels) await model.rebuild(reporter(`read model ${model.name}`));
    await rebuildStreams(replica, reporter("snapshots and timers"));
    ending = RebuildState.DONE;
  } finally {
    await saving.stop();
    await save(ending);
  }
}

export async function readLatestRebuild(db: Store): Promise<Rebuild | undefined> {
  const row = await db.selectFrom("latest_rebuild").selectAll().executeTakeFirst();
  if (!row) return undefined;
  const { state, task, done, total, at_ms: atMs } = row;
  const isLost = state === RebuildState.RUNNING && Date.now() - atMs > SILENCE_MS;
  return { state: isLost ? RebuildState.FAILED : (state as RebuildState), progress: { task, done, total }, atMs };
}
