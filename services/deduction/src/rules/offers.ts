import { Action, type Offer, type Power } from "@orrery/protocol/deduction/v1/play";
import { inPack, isEntitled } from "./camps.ts";
import { allDifferent, required } from "./lists.ts";
import { isNight, type Match, type Seat, seemsAlive } from "./match.ts";
import { attack } from "./powers/attack.ts";
import { elect, lynch, suspect } from "./powers/ballots.ts";
import type { PowerRule } from "./role.ts";
import { OFFICE, ruleOf } from "./roles/index.ts";

const NOTHING: never[] = [];
const DAY_BALLOTS = [elect, lynch];
const BLANK = Action.create();

export function powersOf(match: Match, seat: Seat): readonly PowerRule[] {
  const own = ruleOf(seat.role).powers;
  const withPack = inPack(seat) ? [attack, ...own] : own;
  return match.mayor === seat.id ? [...withPack, ...OFFICE.powers] : withPack;
}

/** The rule behind a power that was offered to this seat. */
export function powerRule(match: Match, seat: Seat, power: Power): PowerRule {
  const isIt = (rule: PowerRule): boolean => rule.id === power;
  return power === suspect.id ? suspect : required(DAY_BALLOTS.find(isIt) ?? powersOf(match, seat).find(isIt));
}

/** All that a seat may do in the open step. The view shows exactly this, and a move is checked against it alone. */
export function offersTo(match: Match, seat: Seat): Offer[] {
  if (!seemsAlive(seat)) return NOTHING;
  const night = isNight(match.turn.step);
  const offers: Offer[] = [];
  if (!night && isEntitled(seat)) addOffers(offers, match, seat, DAY_BALLOTS);
  if (!seat.wounded) addOffers(offers, match, seat, powersOf(match, seat));
  if (night && offers.length === 0) addOffers(offers, match, seat, [suspect]);
  if (offers.length < 2) return offers;

  const groups = offers.map(({ power }) => powerRule(match, seat, power).group?.(match.setup.houseRules));
  return offers.map((offer, index) => {
    const rivals = offers.filter((other, at) => other !== offer && groups[at] && groups[at] === groups[index]);
    return { ...offer, excludes: rivals.map(({ power }) => power) };
  });
}

function addOffers(offers: Offer[], match: Match, seat: Seat, rules: readonly PowerRule[]): void {
  for (const rule of rules) {
    if (!rule.steps.includes(match.turn.step.kind) || rule.usesLeft?.(match, seat) === 0) continue;
    const options = rule.options(match, seat);
    if (!options) continue;
    const { targets, districts, pseudos, camps, motions, lynches } = options;
    const targetCount = options.targetCount ?? (targets ? 1 : 0);
    if (targets && targets.length < Math.max(1, targetCount)) continue;
    if (pseudos?.length === 0 || motions?.length === 0 || lynches?.length === 0) continue;
    offers.push({
      power: rule.id,
      targets: targets ?? NOTHING,
      targetCount,
      districts: districts ?? NOTHING,
      pseudos: pseudos ?? NOTHING,
      camps: camps ?? NOTHING,
      motions: motions ?? NOTHING,
      lynches: lynches ?? NOTHING,
      excludes: NOTHING,
      instant: rule.instant !== undefined,
    });
  }
}

/** Why an action does not fit its offer, or undefined when it does. */
export function misfit(action: Action, offer: Offer): string | undefined {
  const { targets } = action;
  if (targets.length !== offer.targetCount) return `This power takes ${offer.targetCount} target(s)`;
  if (!allDifferent(targets)) return "The targets must be different players";
  if (!targets.every((target) => offer.targets.includes(target))) return "That player cannot be targeted";
  if (!fits(action.district, offer.districts, BLANK.district)) return "The district is not one that is offered";
  if (!fits(action.pseudo, offer.pseudos, BLANK.pseudo)) return "The pseudo is not one that is offered";
  if (!fits(action.camp, offer.camps, BLANK.camp)) return "The camp is not one that is offered";
  if (!fits(action.motion, offer.motions, BLANK.motion)) return "The motion is not one that is offered";
  if (!fits(action.lynch, offer.lynches, BLANK.lynch)) return "The lynch is not one that is offered";
  return undefined;
}

function fits<Value>(value: Value, offered: readonly Value[], blank: Value): boolean {
  return offered.length === 0 ? value === blank : offered.includes(value);
}
