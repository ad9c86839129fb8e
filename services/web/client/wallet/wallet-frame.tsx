import type { ComponentChildren, JSX } from "preact";
import { AnimatedNumber, Coin, Screen, Tabs } from "#kit";
import { AllowanceNote, useAllowance } from "#wallet/allowance.tsx";
import { Festivals } from "./festivals.tsx";
import { t } from "./messages.ts";
import { balance } from "./purse.tsx";
import "./wallet.css";

/** What the wallet's screens share: the balance, the festivals, and the way from one to another. */
export function WalletFrame({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <Screen title={t.title} back="/" width="narrow" class="wallet">
      <div class="wallet-balance panel">
        <Coin />
        <div>
          <p class="eyebrow">{t.balance}</p>
          <p class="wallet-amount">{balance.value === undefined ? "…" : <AnimatedNumber value={balance.value} />}</p>
        </div>
        <p class="small muted">{t.about}</p>
      </div>
      <AllowanceNote allowance={useAllowance()} />
      <Festivals />
      <Tabs label={t.title} tabs={{ "/wallet": t.history, "/wallet/earnings": t.earnings, "/shop": t.shop }} />
      {children}
    </Screen>
  );
}
