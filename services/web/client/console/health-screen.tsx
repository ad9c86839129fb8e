import type { ServiceHealth } from "@orrery/protocol/console/v1/console";
import type { JSX } from "preact";
import { Button, Icon, Loaded, Problem, toast } from "#kit";
import { conditionOf } from "./condition.ts";
import { operate } from "./console.ts";
import { Faults } from "./faults.tsx";
import { Frame } from "./frame.tsx";
import { t } from "./health-messages.ts";
import { ServiceCard } from "./service-card.tsx";

export default function HealthScreen(): JSX.Element {
  return (
    <Frame>
      <Health />
    </Frame>
  );
}

function Health(): JSX.Element {
  const health = operate.useView("getHealth", {});
  return (
    <Loaded from={health}>
      {({ services }) => (
        <>
          {health.isStale ? <Problem>{t.stale}</Problem> : <Summary services={services} />}
          {services.map((service) => (
            <Parked key={service.name} {...service} />
          ))}
          {services.map((service) => (
            <Faults key={service.name} {...service} />
          ))}
          <div class="console-services">
            {services.map((service) => (
              <ServiceCard key={service.name} service={service} />
            ))}
          </div>
        </>
      )}
    </Loaded>
  );
}

function Summary({ services }: { services: readonly ServiceHealth[] }): JSX.Element {
  const unwell = services.filter((service) => conditionOf(service) !== "well").map(({ name }) => name);
  const isWell = unwell.length === 0;
  return (
    <p class={`console-summary ${isWell ? "good" : "bad"}`} role="status">
      <Icon name={isWell ? "check" : "warning"} />
      {isWell ? t.allWell : t.attention(unwell)}
    </p>
  );
}

function Parked({ name, status }: ServiceHealth): JSX.Element | null {
  const retry = operate.useCommand("retryParked");
  if (!status?.parkedCount) return null;

  async function offerAgain(): Promise<void> {
    const outcome = await retry.run({ service: name });
    if (outcome) toast(t.retried(outcome.succeeded, outcome.stillParked), outcome.stillParked ? "bad" : "good");
  }

  return (
    <section class="panel stack">
      <div class="row spread">
        <div>
          <h2>{t.parked(name, status.parkedCount)}</h2>
          <p class="small muted">{t.parkedAbout}</p>
        </div>
        <Button kind="primary" pending={retry.pending} onClick={offerAgain}>
          {t.retry}
        </Button>
      </div>
      <ol class="console-list">
        {status.parked.map(({ source, sequence, type, reason }) => (
          <li key={`${source} ${sequence}`}>
            <div>
              <strong>{type.split(".").at(-1)}</strong> <span class="small muted">{t.origin(source, sequence)}</span>
              <p class="small bad">{reason}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
