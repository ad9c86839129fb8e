import type { Achievement, Attempt } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { formatNumber, Icon } from "#kit";
import { Payout } from "#wallet";
import { achievementName } from "../titles.ts";
import { t } from "./messages.ts";

export interface Prize {
  readonly worldId: string;
  /** What the ledger knows `coins` by. */
  readonly cause: string;
  readonly coins: number;
  readonly achievements: readonly Achievement[];
}

export function prizeOf(worldId: string, { attemptId, result }: Attempt): Prize | undefined {
  return result && { ...result, worldId, cause: `territory:attempt:${attemptId}` };
}

/** All that the wallet gained. */
export function Total({ worldId, cause, coins, achievements }: Prize): JSX.Element {
  const amount = achievements.reduce((sum, each) => sum + each.coins, coins);
  const causes = achievements.map(({ name }) => `territory:achievement:${worldId}:${name}`);
  return <Payout amount={amount} causes={[cause, ...causes]} />;
}

/** The last rows of a breakdown. */
export function Winnings(prize: Prize): JSX.Element {
  return (
    <>
      {prize.achievements.map(({ name, coins }) => (
        <div key={name}>
          <dt>
            <Icon name="star" /> {achievementName(name)}
          </dt>
          <dd>+{formatNumber(coins)}</dd>
        </div>
      ))}
      <div class="territory-sum territory-payout">
        <dt>{t.coins}</dt>
        <dd>
          <Total {...prize} />
        </dd>
      </div>
    </>
  );
}
