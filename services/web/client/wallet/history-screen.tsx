import type { ListEntriesResponse } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, LinkButton, Loaded, Notice } from "#kit";
import { wallet } from "#wallet/wallet.ts";
import { LedgerLine } from "./ledger-line.tsx";
import { t } from "./messages.ts";
import { useReloadOnPayment } from "./purse.tsx";
import { WalletFrame } from "./wallet-frame.tsx";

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
        {[newest, ...older].flatMap(({ entries }) =>
          entries.map((entry) => <LedgerLine key={entry.cause} entry={entry} />),
        )}
      </ol>
      {pageToken && (
        <Button pending={fetchPage.pending} onClick={showOlder}>
          {t.older}
        </Button>
      )}
    </>
  );
}
