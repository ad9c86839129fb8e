import type { JSX } from "preact";
import { Coins, defineMessages, formatDateTime, orrery, words } from "#kit";
import "./allowance.css";
import { wallet } from "./wallet.ts";

export { PaidAchievements } from "./paid-achievements.tsx";

const t = defineMessages({
  en: {
    withheld: (coins: number) => `The daily cap held back ${words.coins(coins)}.`,
    left: (coins: number) => `The daily cap leaves you ${words.coins(coins)} to earn.`,
    renews: (when: string) => `It starts again on ${when}.`,
  },
  fr: {
    withheld: (coins) => `Le plafond quotidien a retenu ${words.coins(coins)}.`,
    left: (coins) => `Le plafond quotidien vous laisse ${words.coins(coins)} à gagner.`,
    renews: (when) => `Il repart de zéro le ${when}.`,
  },
});

export interface Allowance {
  /** What the player can still earn today. Without limit until the wallet has answered. */
  readonly left: number;
  /** Unset while the whole of today's is left. */
  readonly renewsAtMs: number | undefined;
  /** What the cap held back of the rewards with these causes. */
  withheldOf(causes: readonly string[]): number;
}

export function useAllowance(): Allowance {
  const { value } = wallet.useView("getAllowance", {}, { keep: true });
  const today = value && orrery.serverNowMs() < value.renewsAtMs ? value : undefined;
  return {
    left: today?.left ?? value?.dailyCap ?? Number.POSITIVE_INFINITY,
    renewsAtMs: today && today.left < today.dailyCap ? today.renewsAtMs : undefined,
    withheldOf: (causes) => causes.reduce((sum, cause) => sum + (value?.withheld[cause] ?? 0), 0),
  };
}

/** The coins that reached the wallet, of the `amount` that the rewards with these `causes` came to. */
export function Payout({ amount, causes }: { amount: number; causes: readonly string[] }): JSX.Element {
  const withheld = useAllowance().withheldOf(causes);
  return (
    <span class="payout">
      <Coins amount={amount - withheld} from={0} />
      {withheld > 0 && <span class="payout-withheld">{t.withheld(withheld)}</span>}
    </span>
  );
}

export function AllowanceNote({ allowance: { left, renewsAtMs } }: { allowance: Allowance }): JSX.Element | null {
  if (!Number.isFinite(left)) return null;
  return (
    <p class="small muted">
      {t.left(left)} {renewsAtMs && t.renews(formatDateTime(renewsAtMs))}
    </p>
  );
}
