import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Coins, lookUp } from "#kit";
import { wallet } from "./wallet.ts";

interface Props {
  readonly reasons: readonly string[];
  /** What the wallet first paid before this, the player already had. */
  readonly sinceMs: number;
  /** By reason. */
  readonly names: Readonly<Record<string, string>>;
}

/** Those of a match's achievements that were paid for. */
export function PaidAchievements({ reasons, sinceMs, names }: Props): JSX.Element | null {
  const balance = wallet.useView("getBalance", {}).value?.balance;
  const earned = wallet.useQuery("listAchievements", {});
  useEffect(earned.reload, [balance]);
  const paid = earned.value?.achievements.filter((each) => reasons.includes(each.reason) && each.firstAtMs >= sinceMs);
  if (!paid?.length) return null;
  return (
    <p class="row centred small">
      {paid.map(({ reason, coins }) => (
        <span key={reason} class="payout-achievement">
          {lookUp(names, reason)} <Coins amount={coins} />
        </span>
      ))}
    </p>
  );
}
