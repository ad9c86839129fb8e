import { setStage } from "@orrery/e2e/browser/helpers/stage.ts";
import { StoppedClock } from "@orrery/e2e/harness/stopped-clock.ts";
import { afterAll } from "vitest";

/** A stage where no question runs out, however busy the machine, and a run lasts as long as the test says. */
export async function setStillStage(services: readonly string[]) {
  const clock = new StoppedClock();
  afterAll(() => clock[Symbol.asyncDispose]());
  return { clock, ...(await setStage({ services, env: { ...clock.env, ORRERY_PLAYER_CALLS_PER_SECOND: "100000" } })) };
}
