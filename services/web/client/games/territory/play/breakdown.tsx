import type { Attempt, Result } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { AnimatedNumber, Coins, formatNumber, Icon } from "#kit";
import { achievementName } from "../titles.ts";
import { t } from "./messages.ts";

const PARTS = ["base", "timeBonus", "streakBonus", "perfectBonus"] as const;

export function coinsOf({ coins, achievements }: Result): number {
  return achievements.reduce((sum, each) => sum + each.coins, coins);
}

/** Where a score came from and, once the server has counted it, what it paid. */
export function Breakdown({ attempt: { score, quiz, result } }: { attempt: Attempt }): JSX.Element {
  return (
    <dl class="territory-breakdown">
      {PARTS.map((part) => (
        <div key={part}>
          <dt>{(quiz ? t.quizParts : t.gameParts)[part]}</dt>
          <dd>{formatNumber(score?.[part] ?? 0)}</dd>
        </div>
      ))}
      <div class="territory-sum">
        <dt>{t.total}</dt>
        <dd>
          <AnimatedNumber value={score?.total ?? 0} from={0} />
        </dd>
      </div>
      {result?.achievements.map(({ name, coins }) => (
        <div key={name}>
          <dt>
            <Icon name="star" /> {achievementName(name)}
          </dt>
          <dd>+{formatNumber(coins)}</dd>
        </div>
      ))}
      {result && (
        <div class="territory-sum territory-payout">
          <dt>{t.coins}</dt>
          <dd>
            <Coins amount={coinsOf(result)} from={0} />
          </dd>
        </div>
      )}
    </dl>
  );
}
