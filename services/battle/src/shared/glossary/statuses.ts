import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { term } from "./term.ts";

const { BOON, BANE } = TermKind;

export const WEAK_PERCENT = 70;

export const STATUSES = {
  shield: term(
    BOON,
    "round-shield",
    ["Shield", "Is lost before health. Does not stop Burn or Venom."],
    ["Bouclier", "Se perd avant les PV. N’arrête ni la Brûlure ni le Venin."],
  ),
  ward: term(
    BOON,
    "magic-shield",
    ["Ward", "Each Ward stops one whole blow."],
    ["Égide", "Chaque Égide arrête un coup entier."],
  ),
  thorns: term(
    BOON,
    "thorny-vine",
    ["Thorns", "Whoever attacks it takes this much damage."],
    ["Épines", "Quiconque l’attaque subit autant de dégâts."],
  ),
  regen: term(
    BOON,
    "regeneration",
    ["Regrowth", "Heals this much at the start of its turn."],
    ["Repousse", "Se soigne d’autant au début de son tour."],
  ),
  fury: term(
    BOON,
    "enrage",
    ["Fury", "Has this much more attack until its turn ends."],
    ["Furie", "A autant d’attaque en plus jusqu’à la fin de son tour."],
  ),
  rebirth: term(
    BOON,
    "ankh",
    ["Rebirth", "When damage would destroy it, it goes on with half its health."],
    ["Renaissance", "Au lieu de succomber à des dégâts, continue avec la moitié de ses PV."],
  ),
  steadfast: term(
    BOON,
    "stone-tower",
    ["Steadfast", "Cannot be stunned for this many turns. An enemy gains it after losing a turn."],
    ["Inébranlable", "Ne peut être étourdi pendant autant de tours. Un ennemi le devient après avoir perdu un tour."],
  ),
  burn: term(
    BANE,
    "small-fire",
    ["Burn", "Loses this much health after your turn. Then the Burn halves."],
    ["Brûlure", "Perd autant de PV après votre tour. Puis la Brûlure diminue de moitié."],
  ),
  venom: term(
    BANE,
    "poison-bottle",
    ["Venom", "Loses this much health after each of your turns. Never fades."],
    ["Venin", "Perd autant de PV après chacun de vos tours. Ne se dissipe jamais."],
  ),
  weak: term(
    BANE,
    "broken-bone",
    ["Weak", `Has ${WEAK_PERCENT}% of its attack for this many turns.`],
    ["Faiblesse", `N’a que ${WEAK_PERCENT} % de son attaque pendant autant de tours.`],
  ),
  stun: term(
    BANE,
    "knocked-out-stars",
    ["Stun", "An enemy loses its next action. A seal cannot attack or switch for a turn."],
    ["Étourdissement", "Un ennemi perd sa prochaine action. Un sceau ne peut ni attaquer ni pivoter pendant un tour."],
  ),
  mark: term(
    BANE,
    "crosshair",
    ["Mark", "Attacks on it have this much more attack, until it next acts."],
    ["Marque", "Les attaques qui le visent ont autant d’attaque en plus, jusqu’à sa prochaine action."],
  ),
};

export type StatusId = keyof typeof STATUSES;

export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];
/** These count turns or uses, where the others count points. */
export const COUNTED_STATUSES: ReadonlySet<StatusId | undefined> = new Set([
  "ward",
  "rebirth",
  "steadfast",
  "weak",
  "stun",
] as const);
