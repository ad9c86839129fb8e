import type { Intent, Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { Dialog } from "#kit";
import { AttributeMark, StarMark } from "../art/marks.tsx";
import { Portrait } from "../art/portraits.tsx";
import { Figure } from "../cards/card-face.tsx";
import { CardDialog } from "../cards/card-grid.tsx";
import { CardNotes, Terms, Weaknesses } from "../cards/details.tsx";
import { names } from "../names.ts";
import { joined, say, sayHit, sayTerm } from "../wording.ts";
import type { Board } from "./board.ts";
import { describeIntent } from "./describe.ts";
import { enemyOf, type Piece, sealOf } from "./intention.ts";
import { unitName } from "./log-lines.ts";
import { describeLoss } from "./loss.tsx";
import { t } from "./messages.ts";
import { unitIn } from "./replay.ts";

export function StudyDialog({
  run,
  piece,
  onClose,
}: {
  run: RunView;
  piece: Piece;
  onClose(): void;
}): JSX.Element | null {
  const card = piece.kind === "card" && run.cards[piece.id];
  if (card) return <CardDialog card={card} onClose={onClose} />;
  const unit = unitIn(run.combat, piece.id);
  if (!unit) return null;
  return (
    <Dialog title={say(unit.name)} banner={<Portrait of={unit} />} onClose={onClose}>
      <UnitNotes run={run} unit={unit} />
    </Dialog>
  );
}

/** On a wide screen: the details of what is pointed at or picked up, or else of the Leader. */
export function Inspector({ board: { run, combat, pointed, intention } }: { board: Board }): JSX.Element {
  const card = pointed ? pointed.kind === "card" && run.cards[pointed.id] : intention?.card;
  const unit = (pointed?.kind === "unit" && unitIn(combat, pointed.id)) || intention?.unit || combat.enemies.at(-1);
  const subject = card || unit;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <aside class="battle-inspector" aria-label={t.details} tabIndex={0}>
      {subject && <h2 dir="auto">{say(subject.name)}</h2>}
      {card ? <CardNotes card={card} /> : unit && <UnitNotes run={run} unit={unit} />}
    </aside>
  );
}

function UnitNotes({ run, unit }: { run: RunView; unit: Unit }): JSX.Element {
  const enemy = enemyOf(unit);
  const card = run.cards[sealOf(unit)?.cardId ?? 0];
  const threshold = enemy?.phaseThresholds[enemy.phase - 1];
  return (
    <div class="battle-notes">
      <p class="eyebrow">
        {enemy ? names.ranks[enemy.rank] : sayTerm(card?.tribe ?? "")} · {names.inPosition[unit.position]}
      </p>
      <p class="battle-line">
        <StarMark star={unit.star} named />
        <AttributeMark attribute={unit.attribute} named />
        <Figure kind="attack" value={unit.attack} />
        <Figure kind="health" value={unit.health} />
      </p>
      <p class="battle-rules-text">{say(unit.text)}</p>
      {enemy?.intent && <IntentNotes run={run} enemy={unit} intent={enemy.intent} />}
      <Weaknesses of={unit} />
      {threshold !== undefined && <p>{t.nextPhase(threshold)}</p>}
      <Terms ids={[...unit.statuses.map(({ id }) => id), ...unit.keywords, ...(enemy?.terms ?? card?.terms ?? [])]} />
    </div>
  );
}

function IntentNotes({ run, enemy, intent }: { run: RunView; enemy: Unit; intent: Intent }): JSX.Element {
  return (
    <div class="battle-intent-notes">
      <p class="eyebrow">{t.intends}</p>
      <p>{describeIntent(enemy, intent)}</p>
      {intent.forecasts.map(({ targetId, hit, healthLost, lethal }, index) => (
        <p key={index} class="muted">
          <b class="bad">{describeLoss(unitName(run, targetId), { healthLost, lethal, chance: undefined })}</b>{" "}
          {hit ? joined(sayHit(hit).reasons, " · ") : t.excess}
        </p>
      ))}
    </div>
  );
}
