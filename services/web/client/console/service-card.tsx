import type { ServiceHealth } from "@orrery/protocol/console/v1/console";
import { type Rebuild, RebuildState } from "@orrery/protocol/platform/v1/admin";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Confirm, formatDateTime, formatNumber, Meter } from "#kit";
import { conditionOf, NOTABLE_LAG } from "./condition.ts";
import { operate } from "./console.ts";
import { t } from "./health-messages.ts";

export function ServiceCard({ service }: { service: ServiceHealth }): JSX.Element {
  const { name, replicas, status, consumerLags } = service;
  const condition = conditionOf(service);
  const silent = replicas.filter(({ answers }) => !answers);
  return (
    <section class="console-service panel stack" data-condition={condition} aria-label={name}>
      <div class="row spread">
        <h2>{name}</h2>
        <span class="chip">{t.conditions[condition]}</span>
      </div>
      <dl class="console-figures">
        <Figure name={t.replicas} value={t.share(replicas.length - silent.length, replicas.length)} />
        {status && (
          <>
            <Figure name={t.events} value={formatNumber(status.events)} />
            <Figure name={t.relayLag} value={formatNumber(status.relayLag)} isBad={status.relayLag >= NOTABLE_LAG} />
            <Lags name={t.consumerLag} lags={consumerLags} />
            <Lags name={t.projectionLag} lags={status.projectionLags} />
            <Figure name={t.lateTimers} value={formatNumber(status.lateTimers)} isBad={status.lateTimers > 0} />
          </>
        )}
      </dl>
      {replicas
        .filter(({ answers, problem }) => !answers || problem)
        .map(({ address, problem }) => (
          <p key={address} class="small bad">
            {problem ? t.trouble(address, problem) : t.silent(address)}
          </p>
        ))}
      {status && <Rebuilding service={name} latest={status.rebuild} />}
    </section>
  );
}

function Figure({ name, value, isBad }: { name: string; value: string; isBad?: boolean }): JSX.Element {
  return (
    <>
      <dt class="muted">{name}</dt>
      <dd class={isBad ? "bad" : undefined}>{value}</dd>
    </>
  );
}

/** Names only the sources or read models that are behind. */
function Lags({ name, lags }: { name: string; lags: Readonly<Record<string, number>> }): JSX.Element {
  const all = Object.entries(lags);
  const behind = all.filter(([, lag]) => lag > 0).map(([part, lag]) => `${part} ${formatNumber(lag)}`);
  const value = all.length === 0 ? "–" : behind.join(", ") || "0";
  return <Figure name={name} value={value} isBad={all.some(([, lag]) => lag >= NOTABLE_LAG)} />;
}

function Rebuilding({ service, latest }: { service: string; latest: Rebuild | undefined }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  // From its start until the next report, the latest rebuild is still the one before.
  const [supersededAtMs, setSuperseded] = useState<number | undefined>(undefined);
  const start = operate.useCommand("startRebuild");
  const isStarting = supersededAtMs === (latest?.atMs ?? 0);

  async function begin(): Promise<void> {
    if (await start.run({ service })) setSuperseded(latest?.atMs ?? 0);
    setAsking(false);
  }

  if (isStarting || latest?.state === RebuildState.RUNNING) {
    const { task = "", done = 0, total = 0 } = (isStarting ? undefined : latest?.progress) ?? {};
    return (
      <div class="console-rebuild stack">
        <p class="small">
          {t.rebuilding(task)} {total > 0 && <span class="muted">{t.share(done, total)}</span>}
        </p>
        <Meter label={t.rebuildOf(service)} value={done} max={Math.max(1, total)} />
      </div>
    );
  }
  return (
    <div class="console-rebuild row">
      <Button size="small" onClick={() => setAsking(true)}>
        {t.rebuild}
      </Button>
      {latest?.state === RebuildState.DONE && <p class="small muted">{t.rebuilt(formatDateTime(latest.atMs))}</p>}
      {latest?.state === RebuildState.FAILED && <p class="small bad">{t.rebuildFailed(formatDateTime(latest.atMs))}</p>}
      {isAsking && (
        <Confirm
          title={t.rebuildOf(service)}
          action={t.rebuild}
          pending={start.pending}
          onConfirm={begin}
          onClose={() => setAsking(false)}
        >
          <p>{t.rebuildAbout}</p>
        </Confirm>
      )}
    </div>
  );
}
