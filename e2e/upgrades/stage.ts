import { type Platform, startPlatform } from "@orrery/testkit/platform";
import type { Servers } from "@orrery/testkit/servers";
import { StoppedClock } from "../harness/stopped-clock.ts";

/** Receipts and ids are keyed with it, so every recording needs this one. */
const SECRET = "the-secret-of-the-recordings-guards-nothing";

/** A platform whose clock stands still until it is set: no deadline passes, and no day turns, by itself. */
export interface Stage extends AsyncDisposable {
  readonly platform: Platform;
  readonly nowMs: number;
  setClock(atMs: number): void;
}

export async function startStage(servers: Servers, services: readonly string[] | undefined, atMs: number) {
  await using cleanUp = new AsyncDisposableStack();
  const clock = cleanUp.use(new StoppedClock(atMs));
  const env = { ORRERY_SECRET: SECRET, ...clock.env };
  const platform = cleanUp.adopt(await startPlatform({ servers, services, env }), (running) => running.stop());
  const running = cleanUp.move();
  return {
    platform,
    get nowMs() {
      return clock.nowMs;
    },
    setClock: (toMs) => clock.set(toMs),
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  } satisfies Stage;
}
