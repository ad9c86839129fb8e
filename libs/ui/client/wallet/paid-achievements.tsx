import type { Feats } from "@orrery/protocol/platform/v1/rewards";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Coins, lookUp } from "#kit";
import { installedGames } from "../kit/game.ts";
import { wallet } from "./wallet.ts";

/** A reason starts with its game's name. */
function nameOf(reason: string): string | undefined {
  return lookUp(installedGames.get(reason.split(".")[0] ?? "")?.reasons, reason);
}

/** Those of a match's achievements that were paid for. */
export function PaidAchievements({ reasons, sinceMs }: Feats): JSX.Element | null {
  const balance = wallet.useView("getBalance", {}).value?.balance;
  const earned = wallet.useQuery("listAchievements", {});
  useEffect(earned.reload, [balance]);
  const paid = earned.value?.achievements.filter((each) => reasons.includes(each.reason) && each.firstAtMs >= sinceMs);
  if (!paid?.length) return null;
  return (
    <p class="row centred small">
      {paid.map(({ reason, coins }) => (
        <span key={reason} class="payout-achievement">
          {nameOf(reason)} <Coins amount={coins} />
        </span>
      ))}
    </p>
  );
}
