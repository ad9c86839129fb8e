import type { DayEarnings } from "@orrery/protocol/wallet/v1/wallet";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Choice, defineMessages, formatNumber, Loaded, language, words } from "#kit";
import "./earnings.css";
import { wallet } from "#wallet/wallet.ts";
import { useReloadOnPayment } from "./purse.tsx";
import { WalletFrame } from "./wallet-frame.tsx";

const t = defineMessages({
  en: {
    period: "Period",
    days: (count: number) => `${count} days`,
    day: "Day",
    earned: "Earned",
    bonus: "Bonus",
    spent: "Spent",
    chart: (best: string) => `Coins won each day, at most ${best}. The table below has the figures.`,
    nothing: "No coins came or went in this period.",
  },
  fr: {
    period: "Période",
    days: (count) => `${count} jours`,
    day: "Jour",
    earned: "Gains",
    bonus: "Bonus",
    spent: "Dépenses",
    chart: (best) => `Pièces gagnées chaque jour, au plus ${best}. Les chiffres sont dans le tableau.`,
    nothing: "Aucune opération sur cette période.",
  },
});

const PERIODS = [7, 30, 90];
const KINDS = ["earned", "bonus", "spent"] as const;

export default function EarningsScreen(): JSX.Element {
  const [days, setDays] = useState(7);
  const request = { days, utcOffsetMinutes: -new Date().getTimezoneOffset() };
  const earnings = wallet.useQuery("getEarnings", request, { keep: true });
  useReloadOnPayment(earnings);
  const options = PERIODS.map((value) => ({ value, label: t.days(value) }));
  return (
    <WalletFrame>
      <Choice<number> label={t.period} hideLabel value={days} options={options} onChange={setDays} />
      <Loaded from={earnings}>
        {(value) => (
          <div class="earnings panel stack">
            <Chart days={value.days} />
            <Figures days={value.days.filter((day) => KINDS.some((kind) => day[kind] > 0)).reverse()} />
          </div>
        )}
      </Loaded>
    </WalletFrame>
  );
}

function Chart({ days }: { days: readonly DayEarnings[] }): JSX.Element {
  const best = Math.max(0, ...days.map(({ earned, bonus }) => earned + bonus));
  const step = 10 ** Math.floor(Math.log10(Math.max(100, best)));
  const top = Math.max(1, Math.ceil(best / step)) * step;
  return (
    <>
      <dl class="earnings-totals">
        {KINDS.map((kind) => (
          <div key={kind}>
            <dt>
              {kind !== "spent" && <i data-kind={kind} />} {t[kind]}
            </dt>
            <dd>{formatNumber(days.reduce((sum, day) => sum + day[kind], 0))}</dd>
          </div>
        ))}
      </dl>
      <div class="earnings-chart" role="img" aria-label={t.chart(words.coins(best))}>
        <div class="earnings-scale">
          {[top, top / 2, 0].map((coins) => (
            <span key={coins}>{formatNumber(coins)}</span>
          ))}
        </div>
        <div class="earnings-bars">
          {days.map(({ date, earned, bonus }) => (
            <div key={date} title={`${dayName(date)} · ${words.coins(earned + bonus)}`}>
              <i data-kind="bonus" style={{ height: `${(100 * bonus) / top}%` }} />
              <i data-kind="earned" style={{ height: `${(100 * earned) / top}%` }} />
            </div>
          ))}
        </div>
        <div class="earnings-dates">
          {[0, days.length >> 1, -1].map((at) => (
            <span key={at}>{dayName(days.at(at)?.date ?? "")}</span>
          ))}
        </div>
      </div>
    </>
  );
}

function Figures({ days }: { days: readonly DayEarnings[] }): JSX.Element {
  if (days.length === 0) return <p class="muted centred">{t.nothing}</p>;
  return (
    <table>
      <thead>
        <tr>
          {(["day", ...KINDS] as const).map((column) => (
            <th key={column} scope="col">
              {t[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {days.map((day) => (
          <tr key={day.date}>
            <th scope="row">{dayName(day.date)}</th>
            {KINDS.map((kind) => (
              <td key={kind}>{formatNumber(day[kind])}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function dayName(date: string): string {
  return new Date(date).toLocaleDateString(language.value, { day: "numeric", month: "short", timeZone: "UTC" });
}
