import { type Entry, EntryKind, type ListEntriesResponse } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, defineMessages, formatDateTime, formatNumber, Icon, LinkButton, Loaded, lookUp, Notice } from "#kit";
import { games } from "../shell/games.ts";
import { t } from "./messages.ts";
import { useReloadOnPayment } from "./purse.tsx";
import { wallet } from "./wallet.ts";
import { WalletFrame } from "./wallet-frame.tsx";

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

export default function HistoryScreen(): JSX.Element {
  const newest = wallet.useQuery("listEntries", {}, { keep: true });
  useReloadOnPayment(newest);

  return (
    <WalletFrame>
      <Loaded from={newest}>{(page) => <Ledger key={page.entries[0]?.cause} newest={page} />}</Loaded>
    </WalletFrame>
  );
}

function Ledger({ newest }: { newest: ListEntriesResponse }): JSX.Element {
  const [older, setOlder] = useState<readonly ListEntriesResponse[]>([]);
  const fetchPage = wallet.useCommand("listEntries");
  const pageToken = (older.at(-1) ?? newest).nextPageToken;

  async function showOlder(): Promise<void> {
    const page = await fetchPage.run({ pageToken });
    if (page) setOlder([...older, page]);
  }

  if (newest.entries.length === 0) {
    return (
      <Notice text={t.empty}>
        <LinkButton kind="primary" href="/">
          {t.findGame}
        </LinkButton>
      </Notice>
    );
  }
  return (
    <>
      <ol class="ledger panel" aria-label={t.history}>
        {[newest, ...older].flatMap(({ entries }) => entries.map((entry) => <Line key={entry.cause} {...entry} />))}
      </ol>
      {pageToken && (
        <Button pending={fetchPage.pending} onClick={showOlder}>
          {t.older}
        </Button>
      )}
    </>
  );
}

function Line({ kind, coins, reason, balanceAfter, atMs, withheld, festivalName }: Entry): JSX.Element {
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
