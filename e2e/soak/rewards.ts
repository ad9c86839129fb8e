import { query } from "@orrery/local";
import { RewardEarned } from "@orrery/protocol/platform/v1/rewards";
import { CoinsEarned } from "@orrery/protocol/wallet/v1/events";

export interface Payment {
  readonly playerId: string;
  readonly cause: string;
  readonly coins: number;
}

/** Every reward in any service's log, and every payment in the wallet's, with what the daily cap held back. */
export async function rewardsInLogs(databaseUrl: string, services: readonly string[]) {
  const read = (service: string, type: string) =>
    query(databaseUrl, `select stream, data from ${service}.events where type = $1 order by position`, [type]);
  const rewards = (await Promise.all(services.map((service) => read(service, "RewardEarned")))).flat();
  const earned: Payment[] = rewards.map(({ data }) => RewardEarned.decode(data));
  const paid: Payment[] = (await read("wallet", "CoinsEarned")).map(({ stream, data }) => {
    const { cause, coins, withheld } = CoinsEarned.decode(data);
    return { playerId: stream.slice("wallet.account.".length), cause, coins: coins + withheld };
  });
  return { earned: earned.filter(({ coins }) => coins > 0), paid };
}

/** An achievement is in a log each time that it is earned, and only the first is paid. */
export function compareRewards(earned: readonly Payment[], paid: readonly Payment[]) {
  const byCause = (payments) => Map.groupBy(payments, ({ playerId, cause }) => `${cause} to ${playerId}`);
  const [owed, given] = [byCause(earned), byCause(paid)];
  const findings = { lost: [], duplicated: [], wrong: [] };
  for (const [what, [{ coins }]] of owed) {
    const payments = given.get(what) ?? [];
    if (payments.length === 0) findings.lost.push(`Earned, and never paid: ${what}`);
    else if (payments.length > 1) findings.duplicated.push(`Paid ${payments.length} times: ${what}`);
    else if (payments[0].coins !== coins) findings.wrong.push(`Paid ${payments[0].coins} instead of ${coins}: ${what}`);
  }
  for (const what of given.keys()) if (!owed.has(what)) findings.wrong.push(`Paid, and earned in no log: ${what}`);
  return findings;
}
