import { type Entry, EntryKind } from "@orrery/protocol/wallet/v1/wallet";
import type { ComponentChildren, JSX } from "preact";
import { defineMessages, formatDateTime, formatNumber, Icon, lookUp } from "#kit";
import { games } from "../shell/games.ts";
import { t } from "./messages.ts";
import "./wallet.css";

const ICONS = {
  [EntryKind.UNSPECIFIED]: "help",
  [EntryKind.EARN]: "plus",
  [EntryKind.SPEND]: "bag",
  [EntryKind.BONUS]: "star",
} as const;

const ownReasons = defineMessages({
  en: { "shop.avatar": "A new avatar", "operator.correction": "Correction by an operator" },
  fr: { "shop.avatar": "Un nouvel avatar", "operator.correction": "Correction par un opérateur" },
});

export function LedgerLine({ entry, children }: { entry: Entry; children?: ComponentChildren }): JSX.Element {
  const { kind, coins, reason, balanceAfter, atMs, withheld, festivalName } = entry;
  const wordings = [ownReasons, ...games.map((game) => game.reasons)];
  const title = festivalName || (wordings.map((wording) => lookUp(wording, reason)).find(Boolean) ?? reason);
  return (
    <li class="ledger-line" data-kind={kind}>
      <span class="ledger-mark">
        <Icon name={ICONS[kind]} />
      </span>
      <div>
        <strong dir="auto">{title}</strong>
        <p class="muted">
          {t.kinds[kind]} · {formatDateTime(atMs)}
        </p>
        {withheld > 0 && <p class="bad">{t.withheld(withheld)}</p>}
        {children}
      </div>
      <div class="ledger-sum">
        <strong>
          {kind === EntryKind.SPEND ? "−" : "+"}
          {formatNumber(coins)}
        </strong>
        <p class="muted">{t.after(formatNumber(balanceAfter))}</p>
      </div>
    </li>
  );
}
