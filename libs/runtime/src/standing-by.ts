import { type Logger, Loop } from "@orrery/process";
import type { Databases } from "./databases.ts";
import type { Peers } from "./peers.ts";

/** How late a timer or a public event can be when nobody was told of its commit. */
const TAKE_OVER_MS = 1000;
/** A commit that was given up on may still be running. Each retry that fails starts this again. */
const DOUBT_MS = 30_000;
const UNWOKEN_MS = 10 * 60_000;

/** Looks for work while there may be commits that this replica does not hear of: a peer's, or its own in an outage. */
export function standBy(
  peers: Pick<Peers, "isAlone" | "onCompany">,
  outages: Databases["outages"],
  log: Logger,
  lookForWork: () => void,
): Loop {
  let doubtUntilMs = 0;
  const loop: Loop = new Loop({ name: "Standing by", log, everyMs: UNWOKEN_MS }, async () => {
    // Also when it has just been left alone, for what the last peer wrote before it went.
    lookForWork();
    if (!peers.isAlone || performance.now() < doubtUntilMs) loop.wake(TAKE_OVER_MS);
  });
  peers.onCompany = () => loop.wake(TAKE_OVER_MS);
  outages.on("outage", () => {
    doubtUntilMs = performance.now() + DOUBT_MS;
    loop.wake(TAKE_OVER_MS);
  });
  return loop;
}
