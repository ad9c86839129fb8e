import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { type Action, Motion, type Offer, Power } from "@orrery/protocol/deduction/v1/play";
import { Camp, District } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { Move } from "../messages.ts";
import { attack } from "../powers/attack.ts";
import { elect, lynch, suspect } from "../powers/ballots.ts";
import type { PowerRule } from "../role.ts";
import { OFFICE, ruleOf } from "../roles/index.ts";
import type { Mind } from "./mind.ts";
import { explain, report, whisper } from "./speech.ts";

const COMMON_POWERS = [suspect, lynch, elect, attack, ...OFFICE.powers];

export function botMoves(mind: Mind, task: BotTask): Move[] {
  if (task === BotTask.REPORT) return report(mind);
  if (task === BotTask.SCHEME) {
    const instants = pickActions(mind, true).map(
      (action): Move => ({ type: "UsePower", step: mind.step.number, action }),
    );
    return [...instants, ...whisper(mind)];
  }
  const chosen = choice(mind);
  return [...explain(mind, chosen.actions), chosen];
}

export function choice(mind: Mind): Move & { type: "Choose" } {
  return { type: "Choose", step: mind.step.number, actions: pickActions(mind, false), ready: true };
}

function pickActions(mind: Mind, instant: boolean): Action[] {
  const offers = required(mind.view.prompt).offers.filter((offer) => offer.instant === instant);
  // The pack's ballot comes last, as what a wolf does when no power of their own keeps them from it.
  const ordered = offers[0]?.power === Power.ATTACK ? [...offers.slice(1), offers[0]] : offers;
  const actions: Action[] = [];
  for (const offer of ordered) {
    if (actions.some(({ power }) => offer.excludes.includes(power))) continue;
    const action = pickAction(mind, offer);
    if (action) actions.push(action);
  }
  return actions;
}

function pickAction(mind: Mind, offer: Offer): Action | undefined {
  const isOffered = ({ id }: PowerRule): boolean => id === offer.power;
  const rule = COMMON_POWERS.find(isOffered) ?? ruleOf(mind.role).powers.find(isOffered);
  const picks = required(rule).bot(mind, offer);
  if (!picks) return undefined;
  return {
    power: offer.power,
    targets: picks.targets ?? [],
    district: picks.district ?? District.UNSPECIFIED,
    pseudo: picks.pseudo ?? "",
    camp: picks.camp ?? Camp.UNSPECIFIED,
    motion: picks.motion ?? Motion.UNSPECIFIED,
    lynch: picks.lynch ?? 0,
  };
}
