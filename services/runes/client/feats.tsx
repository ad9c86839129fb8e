import type { Feats } from "@orrery/protocol/runes/v1/runes";
import { WalletServiceDefinition } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Coins, connect, lookUp } from "#kit";
import { reasons as reasonNames } from "./titles.ts";

const wallet = connect(WalletServiceDefinition);

/** The achievements that this win was paid for. Only the wallet knows which the player already had. */
export function PaidFeats({ reasons, sinceMs }: Feats): JSX.Element {
  const balance = wallet.useView("getBalance", {}).value?.balance;
  const earned = wallet.useQuery("listAchievements", {});
  useEffect(earned.reload, [balance]);
  const paid = earned.value?.achievements.filter((each) => reasons.includes(each.reason) && each.firstAtMs >= sinceMs);
  return (
    <p class="runes-feats small">
      {paid?.map(({ reason, coins }) => (
        <span key={reason}>
          {lookUp(reasonNames, reason)} <Coins amount={coins} />
        </span>
      ))}
    </p>
  );
}
