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
import { explain, speak, speakInTavern } from "./speech.ts";

const COMMON_POWERS = [suspect, lynch, elect, attack, ...OFFICE.powers];

export function botMoves(mind: Mind, task: BotTask): Move[] {
  if (task === BotTask.REPORT) return [...speak(mind, task), ...instants(mind, true)];
  if (task === BotTask.ARGUE || task === BotTask.REPLY) return speak(mind, task);
  // No person does two things in one instant.
  if (task === BotTask.SCHEME) return [...speakInTavern(mind), ...instants(mind, false)].slice(0, 1);
  const chosen = choice(mind);
  return [...explain(mind, chosen.actions), chosen];
}

export function choice(mind: Mind): Move & { type: "Choose" } {
  const offers = required(mind.view.prompt).offers.filter(({ instant }) => !instant);
  return { type: "Choose", step: mind.step.number, actions: pickActions(mind, offers), ready: true };
}

/** A signed power never comes with an anonymous one, which it would sign too. */
function instants(mind: Mind, signed: boolean): Move[] {
  const offers = required(mind.view.prompt).offers.filter(
    (offer) => offer.instant && (ruleBehind(mind, offer).signed ?? false) === signed,
  );
  return pickActions(mind, offers).map((action) => ({ type: "UsePower", step: mind.step.number, action }));
}

function ruleBehind(mind: Mind, offer: Offer): PowerRule {
  const isOffered = ({ id }: PowerRule): boolean => id === offer.power;
  return required(COMMON_POWERS.find(isOffered) ?? ruleOf(mind.role).powers.find(isOffered));
}

function pickActions(mind: Mind, offers: readonly Offer[]): Action[] {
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
  const picks = ruleBehind(mind, offer).bot(mind, offer);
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
