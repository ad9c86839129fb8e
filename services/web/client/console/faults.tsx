import type { ServiceHealth } from "@orrery/protocol/console/v1/console";
import type { JSX } from "preact";
import { formatDateTime } from "#kit";
import { StreamLink } from "./frame.tsx";
import { t } from "./health-messages.ts";

export function Faults({ name, status }: ServiceHealth): JSX.Element | null {
  if (!status?.faults.length) return null;
  return (
    <section class="panel stack">
      <h2>{t.faults(name)}</h2>
      <ol class="console-list">
        {status.faults.map(({ stream, step, atMs, seat, move, cause, outcome }) => (
          <li key={`${stream} ${step}`}>
            <div>
              <StreamLink stream={stream} /> <strong>{t.faultOutcomes[outcome]}</strong>
              <p class="small muted">
                {[formatDateTime(atMs), step, seat !== undefined && t.seat(seat), move].filter(Boolean).join(" · ")}
              </p>
              <p class="small bad">{cause}</p>
            </div>
          </li>
        ))}
      </ol>
    </section>
  );
}
