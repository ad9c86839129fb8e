import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { AnimatedNumber, Coin, defineMessages, formatNumber, type Remote, useSound, words } from "#kit";
import "./purse.css";
import { wallet } from "#wallet/wallet.ts";

const t = defineMessages({
  en: { wallet: (coins: string) => `Wallet: ${coins}` },
  fr: { wallet: (coins) => `Bourse : ${coins}` },
});

/** The live balance, which the header's purse follows for every screen. */
export const balance = signal<number | undefined>(undefined);

/** Asks again whenever the balance changes. */
export function useReloadOnPayment({ reload }: Remote<unknown>): void {
  const known = useRef(balance.value);
  useEffect(() => {
    if (known.current !== balance.value) reload();
    known.current = balance.value;
  }, [balance.value]);
}

export function Purse(): JSX.Element {
  const coins = wallet.useView("getBalance", {}, { keep: true }).value?.balance;
  const [change, setChange] = useState(0);
  useSound(coins, (before) => ((coins ?? 0) > before ? "coins" : "spend"));

  useLayoutEffect(() => {
    setChange(coins === undefined ? 0 : coins - (balance.value ?? coins));
    balance.value = coins;
  }, [coins]);

  return (
    <a class="purse" href="/wallet" aria-label={t.wallet(coins === undefined ? words.loading : words.coins(coins))}>
      <Coin key={`coin ${coins}`} />
      {coins === undefined ? "…" : <AnimatedNumber value={coins} />}
      {change !== 0 && (
        <span key={coins} class={change > 0 ? "purse-change good" : "purse-change"} aria-hidden="true">
          {change > 0 ? "+" : "−"}
          {formatNumber(Math.abs(change))}
        </span>
      )}
    </a>
  );
}
