import { query } from "@orrery/local";
import type { Platform } from "@orrery/testkit/platform";
import type { Scene } from "./faults.ts";
import { compareWithLogs, eventsWithout, tracesInLogs } from "./logs.ts";
import { compareRewards, rewardsInLogs } from "./rewards.ts";
import { WITH_LOGS } from "./stage.ts";

/** On a slow machine the bus may take longer to catch up than one check waits. A real disagreement stays. */
const VERIFY_ATTEMPTS = 3;

/** `orrery verify` builds every read model again and compares it with the live one, and waits for the bus. */
export async function disagreements(platform: Platform): Promise<string[]> {
  const { stdout, stderr } = await platform.orrery("verify", "--json");
  if (!stdout) return [`orrery verify failed: ${stderr}`];
  const { checks } = JSON.parse(stdout);
  return checks.flatMap(({ service, name, problems }) => problems.map((problem) => `${service}, ${name}: ${problem}`));
}

async function countEvents(databaseUrl: string, outsiders: string[]): Promise<number> {
  const counts = WITH_LOGS.map((service) => `(select count(*) from ${eventsWithout(service)})`);
  const [{ events }] = await query(databaseUrl, `select (${counts.join(" + ")})::float8 as events`, [outsiders]);
  return events;
}

/** Lets the crowd finish, and checks every promise. The neighbours' matches may still be playing, and are left out. */
export async function audit({ stage: { platform, deaths }, crowd, neighbourhood }: Scene) {
  const [{ databaseUrl }, outsiders] = [platform.servers, neighbourhood.playerIds];
  let verified: string[] | undefined;
  const { lost, violations, matches } = await crowd.finish(async () => {
    for (let left = verified ? 0 : VERIFY_ATTEMPTS; left > 0 && verified?.length !== 0; left--) {
      verified = await disagreements(platform);
    }
    return countEvents(databaseUrl, outsiders);
  });
  const inLogs = compareWithLogs(crowd.bots, await tracesInLogs(databaseUrl, WITH_LOGS, outsiders));
  const { earned, paid } = await rewardsInLogs(databaseUrl, WITH_LOGS);
  const [owed, given] = [earned, paid].map((all) => all.filter(({ playerId }) => !outsiders.includes(playerId)));
  const rewards = compareRewards(owed, given);
  const findings = {
    lost: [...inLogs.lost, ...lost, ...rewards.lost],
    duplicated: [...inLogs.duplicated, ...rewards.duplicated],
    violations: [...violations, ...inLogs.unended, ...rewards.wrong, ...verified, ...deaths.unexplained],
  };
  const achievements = given.filter(({ cause }) => cause.includes(":achievement:")).length;
  return { findings, matches, rewards: given.length, achievements };
}
