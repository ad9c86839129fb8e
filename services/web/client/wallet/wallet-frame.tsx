import type { ComponentChildren, JSX } from "preact";
import { AnimatedNumber, Coin, Icon, Screen } from "#kit";
import { t } from "./messages.ts";
import { balance } from "./purse.tsx";
import "./wallet.css";

/** What the history and the shop share: the balance, and the way from one to the other. */
export function WalletFrame({ tab, children }: { tab: "history" | "shop"; children: ComponentChildren }): JSX.Element {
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
      <nav class="wallet-tabs" aria-label={t.title}>
        <a href="/wallet" aria-current={tab === "history" ? "page" : undefined}>
          <Icon name="book" /> {t.history}
        </a>
        <a href="/shop" aria-current={tab === "shop" ? "page" : undefined}>
          <Icon name="bag" /> {t.shop}
        </a>
      </nav>
      {children}
    </Screen>
  );
}
