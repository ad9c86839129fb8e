import { type LogEntry, Phase, Zone } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { names } from "../names.ts";
import { glossary, joined, say, sayHit, sayStar, sayTerm } from "../wording.ts";
import { lines } from "./log-messages.ts";
import { t } from "./messages.ts";
import { BANNER, unitIn } from "./replay.ts";

export function unitName(run: RunView, id: number): string {
  return id === BANNER ? lines.banner : say(unitIn(run.combat, id)?.name);
}

function signed(change: number, word: (amount: number) => string): string | false {
  return change !== 0 && `${change > 0 ? "+" : "−"}${word(Math.abs(change))}`;
}

/** An entry in words, or nothing for bookkeeping such as a draw. */
export function logLine({ what }: LogEntry, run: RunView): string | false {
  const unit = (id: number): string => unitName(run, id);
  const card = (id: number): string => say(run.cards[id]?.name);
  const relic = (key: string): string => say(run.relics.find((owned) => owned.key === key)?.name);
  switch (what?.$case) {
    case "phaseBegan":
      return what.value.phase === Phase.START
        ? t.turn(what.value.turn)
        : what.value.phase === Phase.ENEMY && t.enemyTurn;
    case "cardMoved":
      if (what.value.played) return lines.played(card(what.value.cardId));
      return (
        what.value.from === Zone.UNSPECIFIED && what.value.to !== Zone.FIELD && lines.made(card(what.value.cardId))
      );
    case "deckRefilled":
      return lines.refilled;
    case "unitArrived":
      return lines.arrived(unit(what.value.unitId));
    case "attacked": {
      const { sourceId, targetId, hit } = what.value;
      const sum = hit ? sayHit(hit).sum : "";
      return sourceId ? lines.attacked(unit(sourceId), unit(targetId), sum) : lines.struck(unit(targetId), sum);
    }
    case "damaged": {
      const { targetId, amount, blocked, cause } = what.value;
      const why = joined([
        cause === "overflow" && t.excess,
        glossary.value.has(cause) && sayTerm(cause),
        blocked > 0 && lines.stopped(blocked),
      ]);
      return `${lines.damaged(unit(targetId), amount)}${why && ` (${why})`}.`;
    }
    case "healed":
      return lines.healed(unit(what.value.targetId), what.value.amount);
    case "statusChanged": {
      const { targetId, status, change } = what.value;
      return change > 0 && lines.status(unit(targetId), `${sayTerm(status)} ${change}`);
    }
    case "statsChanged": {
      const { targetId, attackChange, maxHealthChange } = what.value;
      return lines.changed(
        unit(targetId),
        joined([signed(attackChange, names.attack), signed(maxHealthChange, names.health)]),
      );
    }
    case "positionChanged":
      return lines.changed(unit(what.value.unitId), names.inPosition[what.value.position]);
    case "starChanged":
      return lines.changed(unit(what.value.unitId), sayStar(what.value.star));
    case "sealMoved":
      return lines.moved(unit(what.value.unitId));
    case "unitLeft":
      return `${unit(what.value.unitId)} ${lines.left[what.value.departure]}`;
    case "abilityFired":
      return what.value.relicKey !== "" && lines.relic(relic(what.value.relicKey));
    case "enemyActed":
      return what.value.stunned && lines.stunned(unit(what.value.unitId));
    case "bossPhaseBegan":
      return lines.changed(unit(what.value.unitId), lines.phase(what.value.phase));
    case "chainCut":
      return lines.chainCut;
    case "combatEnded":
      return `${names.outcomes[what.value.outcome]}.`;
    case "goldChanged":
      return what.value.change !== 0 && `${signed(what.value.change, names.gold)}.`;
    case "relicGained":
      return lines.gained(relic(what.value.relicKey));
    case "deckChanged":
      return card(what.value.cardId) && `${card(what.value.cardId)} ${lines.deck[what.value.change]}`;
    default:
      return false;
  }
}
