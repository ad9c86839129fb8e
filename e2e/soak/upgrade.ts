import { setTimeout as sleep } from "node:timers/promises";
import type { Crowd } from "../crowd/crowd.ts";
import { playResumes } from "./recovery.ts";
import { REPLICAS, SERVICES, type Stage } from "./stage.ts";

/** Enough for matches to have ended on the old release, and others to be under way. */
const COMMANDS_BEFORE = 500;
const COMMANDS_BETWEEN = 20;

/** Replaces one replica at a time while the crowd plays, and then moves the services behind the pooler. */
export async function upgradeUnderPlay(stage: Stage, crowd: Crowd, { signal, say }) {
  async function play(commands: number): Promise<void> {
    const enough = crowd.confirmed() + commands;
    while (crowd.confirmed() < enough && crowd.violations.length === 0) await sleep(100, undefined, { signal });
  }
  await play(COMMANDS_BEFORE);
  const confirmedBefore = crowd.confirmed();
  for (const service of SERVICES) {
    stage.release.upgrade(service);
    for (const replica of REPLICAS) {
      say?.(`upgrading ${service} #${replica} (${crowd.confirmed()} confirmed)`);
      await stage.platform.stopService(service, replica);
      await stage.platform.startService(service, replica);
      await playResumes(crowd.bots, service);
      await play(COMMANDS_BETWEEN);
    }
  }
  stage.finishUpgrade();
  const replicas = SERVICES.length * REPLICAS.length;
  return { replicas, confirmedBefore, confirmedDuring: crowd.confirmed() - confirmedBefore };
}
