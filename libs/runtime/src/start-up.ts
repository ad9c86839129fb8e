import { setTimeout as sleep } from "node:timers/promises";
import { explain, isOutage, recordStart, type StoreDatabase, sqlState } from "@orrery/event-store";
import { type Logger, Loop, StartupError } from "@orrery/process";
import { isRefusal } from "@orrery/protocol";
import type { Replica } from "./replica.ts";

const RETRY_MS = 500;
const REMIND_EVERY_ATTEMPTS = 60;
/** Only a new epoch can have lost it, and that is noticed at once. */
const CHECK_START_MS = 10 * 60_000;

/** Waits out an outage. A wrong password, database, permission, certificate or schema ends the start. */
export async function untilDatabaseAnswers<Result>(log: Logger, work: () => Promise<Result>): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await work();
    } catch (err) {
      const isUnavailable = isRefusal(err, "unavailable");
      const cause = isUnavailable ? err.cause : err;
      const state = sqlState(cause);
      if (state === "42P01")
        throw new StartupError("its tables are missing: set ORRERY_OWNER_DATABASE_URL to make them");
      // Any other error of a statement is a bug, whose stack is wanted.
      if (!isUnavailable && state && !/^(42501|08)/.test(state)) throw err;
      if (!isOutage(cause)) throw new StartupError(`${state ? "PostgreSQL says" : "DATABASE_URL"}: ${explain(cause)}`);
      if (!isUnavailable) throw err;
      if (attempt % REMIND_EVERY_ATTEMPTS === 0) log.warn({ err }, `waiting for PostgreSQL: ${explain(cause ?? err)}`);
      await sleep(RETRY_MS);
    }
  }
}

/**
 * Starts the background work, and waits for the read models that an upgrade has brought, since the old replicas go once
 * this one is ready. After a restore there is no other to serve, so play does not wait for them.
 */
export async function startWhenCurrent(replica: Replica): Promise<void> {
  const { readModels, log } = replica;
  const areNew = await untilDatabaseAnswers(log, () =>
    Promise.all(readModels.map((model) => model.isBeingIntroduced())),
  );
  replica.start();
  for (const model of readModels.filter((_, index) => areNew[index])) {
    log.info(`Building the new ${model.name} read model before serving.`);
    await model.caughtUp;
  }
}

/**
 * A start stores rules and content, and registers its game. Only another start can do all that again. `epochId` is
 * the epoch in which this one began. Its record is made in the background, since a full disk must not stop a start.
 */
export function restartIfRewound(db: StoreDatabase, epochId: string, log: Logger): Loop {
  let isLost: (() => Promise<boolean>) | undefined;
  const options = { name: "The check for a rewound database", log, everyMs: CHECK_START_MS, retryMs: RETRY_MS };
  const loop = new Loop(options, async () => {
    using _pin = db.epoch.pin();
    if (db.epoch.id === epochId) isLost ??= await recordStart(db);
    if (isLost && !(await isLost())) return;
    log.warn("The database may have gone back to before this replica started. Stopping, to be started again.");
    process.kill(process.pid, "SIGTERM");
  });
  db.epoch.onEnd(() => loop.wake());
  return loop;
}
