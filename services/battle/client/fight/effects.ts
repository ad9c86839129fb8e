import { Departure, type LogEntry, Outcome, Phase, Zone } from "@orrery/protocol/battle/v1/log";
import type { RunView } from "@orrery/protocol/battle/v1/run";
import { language } from "#kit";
import { matchupName, percentOf } from "../../src/shared/stars/index.ts";
import { names } from "../names.ts";
import { say, sayTerm } from "../wording.ts";
import { FALL, FALL_MS, flinch, roar, strike, WIND_UP_MS, WITHDRAWAL, windUp } from "./leader-acting.ts";
import { lines } from "./log-messages.ts";
import { t } from "./messages.ts";

function find(selector: string): HTMLElement | null {
  return document.querySelector(`.battle-run ${selector}`);
}

function tileOf(unitId: number): HTMLElement | null {
  return find(`[data-unit="${unitId}"]`);
}

function figureOf(unitId: number): HTMLElement | null {
  return find(`[data-unit="${unitId}"] > .battle-leader-figure`);
}

export function centreOf(element: Element): { x: number; y: number } {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

function offset(from: Element, to: Element, share = 1): string {
  const [start, end] = [centreOf(from), centreOf(to)];
  return `${(end.x - start.x) * share}px ${(end.y - start.y) * share}px`;
}

/** Words that rise from an element and fade. The log says the same to a screen reader. */
function float(over: Element | null, text: string, tone: string): void {
  if (!over) return;
  const { x, y } = centreOf(over);
  const word = Object.assign(document.createElement("span"), { className: `battle-float ${tone}`, textContent: text });
  word.ariaHidden = "true";
  Object.assign(word.style, { left: `${x}px`, top: `${y}px` });
  word.addEventListener("animationend", () => word.remove());
  document.body.append(word);
}

function pulse(element: Element | null): void {
  element?.animate({ scale: [1, 1.12, 1], filter: ["none", "brightness(1.7)", "none"] }, 320);
}

/** A copy flies off or fades, because the element itself is about to be removed. */
function sendOff(element: HTMLElement | null, frames: Keyframe[], duration: number): void {
  if (!element) return;
  const { left, top, width, height } = element.getBoundingClientRect();
  const ghost = element.cloneNode(true) as HTMLElement;
  ghost.inert = true;
  ghost.classList.add("battle-ghost");
  for (const name of ["data-unit", "data-card", "data-drop"]) ghost.removeAttribute(name);
  Object.assign(ghost.style, { left: `${left}px`, top: `${top}px`, width: `${width}px`, height: `${height}px` });
  find(".battle-ghosts")?.append(ghost);
  ghost.animate(frames, { duration, easing: "ease-in" }).onfinish = () => ghost.remove();
}

/** Shows one entry of the log, just before the view takes it in. Returns the milliseconds until the next. */
export function perform({ what }: LogEntry, run: RunView): number {
  switch (what?.$case) {
    case "phaseBegan":
      if (what.value.phase === Phase.ENEMY) float(find(".battle-lanes"), t.enemyTurn, "battle-herald");
      if (what.value.phase === Phase.START) float(find(".battle-lanes"), t.turn(what.value.turn), "battle-herald");
      return what.value.phase === Phase.ENEMY ? 550 : 0;
    case "cardMoved": {
      const { cardId, from, to } = what.value;
      const card = find(`[data-card="${cardId}"]`);
      const pile = find(
        to === Zone.FIELD ? ".battle-seals" : `[data-pile="${to === Zone.SHRINE ? "shrine" : "discard"}"]`,
      );
      if (from === Zone.HAND && card && pile)
        sendOff(card, [{}, { translate: offset(card, pile), scale: 0.3, opacity: 0 }], 300);
      return to === Zone.HAND ? 70 : 0;
    }
    case "attacked": {
      const { sourceId, targetId, hit } = what.value;
      const [source, target] = [sourceId > 0 && tileOf(sourceId), tileOf(targetId)];
      const aim = targetId === 0 ? find(".battle-seals") : target;
      const figure = figureOf(sourceId);
      if (figure && aim) strike(figure, offset(figure, aim, 0.3));
      else if (source && aim)
        source.animate({ translate: ["0 0", offset(source, aim, 0.7), "0 0"], zIndex: [5, 5] }, 380);
      if (hit && percentOf(hit.matchup) !== 100)
        float(target, matchupName(hit.matchup, language.value), "battle-verdict");
      return 190;
    }
    case "damaged": {
      const { targetId, amount } = what.value;
      const tile = tileOf(targetId);
      const shaken = targetId === 0 && amount > 0 ? find(".battle-field") : tile;
      const figure = figureOf(targetId);
      if (figure) flinch(figure);
      else shaken?.animate({ translate: ["0", "-7px", "6px", "-3px", "0"] }, 260);
      tile?.animate({ filter: ["brightness(2.2)", "none"] }, 300);
      if (targetId === 0 && amount > 0) float(find(".battle-seals"), `${names.banner} −${amount}`, "bad");
      else float(tile, amount > 0 ? `−${amount}` : lines.blocked, amount > 0 ? "bad" : "battle-aside");
      return 260;
    }
    case "healed":
      float(tileOf(what.value.targetId), `+${what.value.amount}`, "good");
      return 120;
    case "statusChanged": {
      const { targetId, status, change } = what.value;
      if (change <= 0) return 0;
      float(tileOf(targetId), `${sayTerm(status)} +${change}`, "battle-aside");
      return 140;
    }
    case "unitArrived":
      return 160;
    case "unitLeft": {
      const figure = figureOf(what.value.unitId);
      const hasFled = what.value.departure === Departure.FLED;
      if (figure) {
        sendOff(figure, hasFled ? WITHDRAWAL : FALL, FALL_MS);
        return FALL_MS;
      }
      const end = hasFled ? { translate: "0 -90px" } : { scale: 0.4, rotate: "14deg", filter: "brightness(3)" };
      sendOff(tileOf(what.value.unitId), [{}, { ...end, opacity: 0 }], 420);
      return 200;
    }
    case "abilityFired": {
      const relic = run.relics.find(({ key }) => key === what.value.relicKey);
      const source = relic
        ? find(`[data-relic="${relic.key}"]`)
        : (figureOf(what.value.unitId) ?? tileOf(what.value.unitId));
      if (relic) float(find(".battle-lanes"), say(relic.name), "battle-aside");
      pulse(source);
      return 60;
    }
    case "enemyActed": {
      const { unitId, stunned } = what.value;
      const figure = figureOf(unitId);
      if (stunned) float(tileOf(unitId), sayTerm("stun"), "battle-aside");
      else if (figure) windUp(figure);
      else pulse(tileOf(unitId));
      return figure ? WIND_UP_MS : 220;
    }
    case "bossPhaseBegan": {
      const figure = figureOf(what.value.unitId);
      if (figure) roar(figure);
      float(find(".battle-lanes"), lines.phase(what.value.phase), "battle-herald");
      return 700;
    }
    case "combatEnded":
      float(find(".battle-lanes"), names.outcomes[what.value.outcome], "battle-herald");
      return what.value.outcome === Outcome.VICTORY ? 800 : 1100;
    default:
      return 0;
  }
}
