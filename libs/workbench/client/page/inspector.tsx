import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, stored } from "#kit";
import type { Snapshot } from "../../src/snapshot.ts";
import "./inspector.css";
import { Steps } from "./steps.tsx";
import { TableForm } from "./table-form.tsx";
import { Tree } from "./tree.tsx";
import { viewerName } from "./words.ts";

type Props = { readonly bench: Snapshot };

const PANELS = {
  State: ({ bench }: Props) => <Tree value={bench.state} before={bench.stateBefore} />,
  Views,
  Events,
  Table: TableForm,
};
const chosen = stored<keyof typeof PANELS>("workbench.panel", "State");

export function Inspector({ bench }: Props): JSX.Element {
  const Panel = PANELS[chosen.value] ?? PANELS.State;
  return (
    <aside class="inspector" aria-label="Inspector">
      <nav aria-label="Panels">
        {(Object.keys(PANELS) as (keyof typeof PANELS)[]).map((name) => (
          <button
            key={name}
            type="button"
            aria-pressed={name === chosen.value}
            onClick={() => {
              chosen.value = name;
            }}
          >
            {name}
          </button>
        ))}
      </nav>
      <section class="inspector-panel" aria-label={chosen.value}>
        <Panel bench={bench} />
      </section>
      <Steps bench={bench} />
    </aside>
  );
}

function Views({ bench: { viewers } }: Props): JSX.Element {
  const [seat, setSeat] = useState<number | undefined>(0);
  const spectator = viewers.at(-1);
  const viewer = viewers.find((each) => each.seat === seat) ?? spectator;
  return (
    <>
      <div class="inspector-choices">
        {viewers.map((each) => (
          <Button key={each.port} aria-pressed={each === viewer} onClick={() => setSeat(each.seat)}>
            {viewerName(each.seat)}
          </Button>
        ))}
      </div>
      {viewer !== spectator && <p class="small muted">Marked: what a spectator does not see the same.</p>}
      <Tree value={viewer?.view} before={spectator?.view} />
    </>
  );
}

function Events({ bench: { events, position } }: Props): JSX.Element {
  return (
    <>
      <p class="small muted">{position === 0 ? "Of the start." : `Of step ${position}.`} Choose another below.</p>
      {events[position]?.map(({ type, ...fields }, at) => (
        <div key={`${position} ${at}`}>
          <h3 class="inspector-event">{type}</h3>
          <Tree value={fields} />
        </div>
      ))}
    </>
  );
}
