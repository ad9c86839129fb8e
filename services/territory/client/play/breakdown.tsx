import type { Attempt } from "@orrery/protocol/territory/v1/play";
import type { JSX } from "preact";
import { AnimatedNumber, formatNumber } from "#kit";
import { t } from "./messages.ts";
import { prizeOf, Winnings } from "./winnings.tsx";

const PARTS = ["base", "timeBonus", "streakBonus", "perfectBonus"] as const;

/** Where a score came from and, once the server has counted it, what it paid. */
export function Breakdown({ worldId, attempt }: { worldId: string; attempt: Attempt }): JSX.Element {
  const { score, quiz } = attempt;
  const prize = prizeOf(worldId, attempt);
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
      {prize && <Winnings {...prize} />}
    </dl>
  );
}
