import { type Entry, EntryKind } from "@orrery/protocol/wallet/v1/wallet";
import type { ComponentChildren, JSX } from "preact";
import { formatDateTime, formatNumber, Icon } from "#kit";
import { t } from "./messages.ts";
import { reasonName } from "./reasons.ts";
import "./wallet.css";

const ICONS = {
  [EntryKind.UNSPECIFIED]: "help",
  [EntryKind.EARN]: "plus",
  [EntryKind.SPEND]: "bag",
  [EntryKind.BONUS]: "star",
} as const;

export function LedgerLine({ entry, children }: { entry: Entry; children?: ComponentChildren }): JSX.Element {
  const { kind, coins, reason, balanceAfter, atMs, withheld, festivalName } = entry;
  const title = festivalName || reasonName(reason, kind === EntryKind.SPEND);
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
