import { Position } from "@orrery/protocol/battle/v1/cards";
import type { Unit } from "@orrery/protocol/battle/v1/combat";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import type { JSX } from "preact";
import { Button, lookUp } from "#kit";
import { Glyph } from "../art/glyph.tsx";
import { POSITION_ICONS } from "../art/icons.ts";
import { refusals } from "../battle.ts";
import { names } from "../names.ts";
import { say } from "../wording.ts";
import type { Advice } from "./advice.ts";
import { Aim, OtherLosses } from "./aim.tsx";
import type { Board } from "./board.ts";
import { attackCostOf, canStillAct, type Intention, sealOf } from "./intention.ts";
import { finishLessons } from "./lessons.ts";
import { logLine } from "./log-lines.ts";
import { bannerOutlook, bannerThreat, isFelt } from "./loss.tsx";
import { t as lossWords } from "./loss-messages.ts";
import { t } from "./messages.ts";

/** The strip that always says what can be done and what it would do. */
export function Guide({ board }: { board: Board }): JSX.Element {
  const { intention, run, advice } = board;
  if (intention) return <Picked board={board} intention={intention} />;
  if (board.isPlaying) {
    return (
      <div class="battle-guide">
        <p>{run.log.map((entry) => logLine(entry, run)).findLast(Boolean)}</p>
      </div>
    );
  }
  if (!advice) return <Outlook board={board} />;
  return (
    <div class="battle-guide battle-lesson">
      <p>{sayAdvice(advice, run)}</p>
      <Button kind="quiet" icon="close" label={t.advice.dismiss} onClick={finishLessons} />
    </div>
  );
}

function sayAdvice(advice: Advice, run: RunView): string {
  if (advice.kind === "guard") return t.advice.guard(t.lanes[advice.lane] ?? "");
  if (advice.kind === "turn") return t.advice.turn(say(advice.seal.name));
  const enemy = advice.enemy ? say(advice.enemy.name) : t.advice.anyEnemy;
  return advice.kind === "play"
    ? t.advice.play(say(advice.card.name), enemy)
    : t.advice.strike(say(advice.seal.name), enemy, attackCostOf(run, advice.seal));
}

function Outlook({ board: { combat } }: { board: Board }): JSX.Element {
  const { turn, enrageTurn } = combat;
  const threat = bannerThreat(combat);
  return (
    <div class="battle-guide">
      <p>
        {canStillAct(combat) ? t.hints.idle : t.hints.spent}
        <br />
        <b class={isFelt(threat) ? "bad" : "good"}>{bannerOutlook(threat)}</b> {turn >= enrageTurn && t.hints.enraged}
      </p>
    </div>
  );
}

function Picked({ board, intention }: { board: Board; intention: Intention }): JSX.Element {
  const { card, unit, refusal, needs, targets, others } = intention;
  const subject = card ?? unit;
  const pointed = targets.find(({ unitId }) => board.pointed?.kind === "unit" && unitId === board.pointed.id);
  // A finger cannot hover, so a seal explains its best blow until another is pointed at.
  // So does a card whose best blow reaches beyond its target, which no tile shows.
  const [best] = targets.toSorted((one, other) => other.healthLost - one.healthLost);
  const target = pointed ?? (unit || (best?.hit && best.others.length > 0) ? best : undefined);
  const hint = { slot: t.hints.card, target: t.hints.aimed, nothing: t.hints.free }[needs];
  return (
    <div class="battle-guide">
      {target?.hit ? (
        <Aim run={board.run} target={target} />
      ) : (
        <p>
          <b>{say(subject?.name)}</b> {refusal && <b class="bad">{lookUp(refusals, refusal)}</b>}
          <br />
          {(unit && say(unit.text)) || (!refusal && hint)}{" "}
          {targets.some(({ chance }) => chance) && <i>{lossWords.dieMarks}</i>}
          <OtherLosses run={board.run} others={target?.others ?? others} />
        </p>
      )}
      {unit && <SwitchButton board={board} unit={unit} />}
      <Button
        kind="quiet"
        icon="eye"
        label={t.details}
        onClick={() => board.study({ kind: card ? "card" : "unit", id: subject?.id ?? 0 })}
      />
    </div>
  );
}

function SwitchButton({ board, unit }: { board: Board; unit: Unit }): JSX.Element | null {
  if (sealOf(unit)?.switchRefusal) return null;
  const other = unit.position === Position.ATTACK ? Position.DEFENCE : Position.ATTACK;
  return (
    <Button
      class="battle-switch"
      pending={board.pending?.$case === "switchPosition"}
      onClick={() => board.act({ $case: "switchPosition", value: { sealId: unit.id } })}
    >
      <Glyph icon={POSITION_ICONS[other]} />
      {t.switchTo(names.positions[other].toLowerCase())}
    </Button>
  );
}
