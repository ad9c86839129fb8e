import { StepKind } from "@orrery/protocol/deduction/v1/play";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "#kit";
import { Glyph, stepGlyph } from "../art/glyph.tsx";
import { isNight } from "../steps.ts";
import { periodName, stepName } from "../words/terms.ts";
import { Clock } from "./clock.tsx";
import { Menu } from "./menu.tsx";
import { t } from "./messages.ts";
import type { Village } from "./village.ts";

export function Sky({ kind }: { kind: StepKind }): JSX.Element {
  const daylight = kind === StepKind.TWILIGHT ? "twilight" : "day";
  return <div class="lyc-sky" data-light={isNight(kind) ? "night" : daylight} />;
}

export function StepBar({ village, isReplay }: { village: Village; isReplay?: boolean }): JSX.Element {
  const { view, step } = village;
  const [isMenuOpen, setMenuOpen] = useState(false);
  const living = view.seats.filter(({ alive }) => alive).length;
  return (
    <div class="lyc-bar" data-step={step.number}>
      <span key={step.number} class="lyc-bar-glyph">
        <Glyph name={stepGlyph(step.kind)} />
      </span>
      <div class="lyc-bar-title">
        <p class="eyebrow">
          {periodName(step.kind, step.day)} · {t.alive(living)}
        </p>
        <h2 aria-live="polite">{stepName(step)}</h2>
      </div>
      {!isReplay && <Clock view={view} />}
      {!isReplay && <Button icon="list" label={t.menu} onClick={() => setMenuOpen(true)} />}
      {isMenuOpen && <Menu village={village} onClose={() => setMenuOpen(false)} />}
    </div>
  );
}
