import { renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Platform, startPlatform } from "@orrery/testkit/platform";
import { type Servers, scratchFolder } from "@orrery/testkit/servers";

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
  const file = join(cleanUp.adopt(scratchFolder(), (folder) => folder.remove()).path, "clock");
  let nowMs = 0;
  const setClock = (toMs: number): void => {
    nowMs = toMs;
    writeFileSync(`${file}.new`, String(toMs));
    renameSync(`${file}.new`, file);
  };
  setClock(atMs);
  const preload = `--import=${new URL("stopped-clock.ts", import.meta.url)}`;
  const env = { ORRERY_SECRET: SECRET, CLOCK_FILE: file, NODE_OPTIONS: preload };
  const platform = cleanUp.adopt(await startPlatform({ servers, services, env }), (running) => running.stop());
  const running = cleanUp.move();
  return {
    platform,
    get nowMs() {
      return nowMs;
    },
    setClock,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  } satisfies Stage;
}
