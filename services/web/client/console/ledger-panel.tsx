import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Choice, Coins, Field, Loaded, toast, words } from "#kit";
import { LedgerLine } from "../wallet/ledger-line.tsx";
import { operate, refusals } from "./console.ts";
import { FormDialog } from "./form-dialog.tsx";
import { t as common } from "./messages.ts";
import { Pages } from "./pages.tsx";
import { t } from "./player-messages.ts";

const MAX_COINS = 1_000_000_000;

export function LedgerPanel({ playerId, onChange }: { playerId: string; onChange(): void }): JSX.Element {
  const [isCorrecting, setCorrecting] = useState(false);
  const ledger = operate.useQuery("getLedger", { playerId });
  const older = operate.useCommand("getLedger");

  function onClose(): void {
    setCorrecting(false);
    ledger.reload();
    onChange();
  }

  return (
    <section class="panel stack">
      <div class="row spread">
        <h2>{t.ledger}</h2>
        {ledger.value && <Coins amount={ledger.value.entries[0]?.balanceAfter ?? 0} />}
      </div>
      <Button onClick={() => setCorrecting(true)}>{t.correct}</Button>
      <Loaded from={ledger}>
        {(first) =>
          first.entries.length === 0 ? (
            <p class="muted">{t.noEntries}</p>
          ) : (
            <Pages first={first} pending={older.pending} fetch={(pageToken) => older.run({ playerId, pageToken })}>
              {(pages) => (
                <ol class="ledger">
                  {pages.flatMap(({ entries, reasons }) =>
                    entries.map((entry) => (
                      <LedgerLine key={entry.kind + entry.cause} entry={entry}>
                        <p dir="auto">{reasons[entry.cause] ?? <code class="muted">{entry.cause}</code>}</p>
                      </LedgerLine>
                    )),
                  )}
                </ol>
              )}
            </Pages>
          )
        }
      </Loaded>
      {isCorrecting && <Correction playerId={playerId} onClose={onClose} />}
    </section>
  );
}

function Correction({ playerId, onClose }: { playerId: string; onClose(): void }): JSX.Element {
  const [sign, setSign] = useState(1);
  const [isMistyped, setMistyped] = useState(false);
  const correct = operate.useCommand("correctBalance", { inline: true });

  async function submit(amount: string, reason: string): Promise<void> {
    // Thousands may be set apart, as in 1,000 or 1 000, but 1,5 is no whole number.
    const coins = /^\d+(?:[,\s]\d{3})*$/.test(amount) ? Number(amount.replaceAll(/\D/g, "")) : 0;
    const isAmount = coins >= 1 && coins <= MAX_COINS;
    setMistyped(!isAmount);
    const answer = isAmount && (await correct.run({ playerId, coins: sign * coins, reason }));
    if (!answer) return;
    toast(t.corrected(words.coins(answer.balance)), "good");
    onClose();
  }

  const directions = [
    { value: 1, label: t.add },
    { value: -1, label: t.take },
  ];
  return (
    <FormDialog
      title={t.correct}
      action={t.record}
      pending={correct.pending}
      problem={isMistyped ? refusals.invalid_amount : correct.problem}
      onSubmit={(text) => submit(text("coins").trim(), text("reason"))}
      onClose={onClose}
    >
      <Choice<number> label={t.direction} hideLabel value={sign} options={directions} onChange={setSign} />
      <Field label={t.coins} name="coins" autocomplete="off" />
      <Field label={common.reason} name="reason" hint={t.reasonHint} autocomplete="off" />
    </FormDialog>
  );
}
