import { type Term, TermKind, type Text } from "@orrery/protocol/battle/v1/cards";

interface Definition {
  readonly kind: TermKind;
  readonly name: Text;
  readonly text: Text;
  readonly icon: string;
}

type Words = readonly [name: string, text?: string];

function term(kind: TermKind, icon: string, en: Words, fr: Words): Definition {
  return { kind, icon, name: { en: en[0], fr: fr[0] }, text: { en: en[1] ?? "", fr: fr[1] ?? "" } };
}

const { KEYWORD, BOON, BANE, TRIBE, ARCHETYPE } = TermKind;

export const WEAK_PERCENT = 70;

export const KEYWORDS = {
  retain: term(
    KEYWORD,
    "hand-grip",
    ["Retain", "Stays in your hand when the turn ends."],
    ["Retenue", "Reste dans votre main à la fin du tour."],
  ),
  innate: term(
    KEYWORD,
    "sunrise",
    ["Innate", "Starts each combat on top of your deck."],
    ["Inné", "Commence chaque combat sur le dessus de la pioche."],
  ),
  fleeting: term(
    KEYWORD,
    "sands-of-time",
    ["Fleeting", "Goes to the Shrine if it is in your hand when the turn ends."],
    ["Fugace", "Rejoint le Sanctuaire si la carte est en main à la fin du tour."],
  ),
  unplayable: term(KEYWORD, "padlock", ["Unplayable", "Cannot be played."], ["Injouable", "Ne peut pas être jouée."]),
  flurry: term(
    KEYWORD,
    "dervish-swords",
    ["Flurry", "May attack twice a turn."],
    ["Rafale", "Peut attaquer deux fois par tour."],
  ),
  pierce: term(
    KEYWORD,
    "pierced-body",
    ["Pierce", "Its attacks ignore Shield."],
    ["Perforant", "Ses attaques ignorent le Bouclier."],
  ),
  sweep: term(
    KEYWORD,
    "sword-spin",
    ["Sweep", "Also strikes every other enemy, with half its attack."],
    ["Balayage", "Frappe aussi chaque autre ennemi, avec la moitié de son attaque."],
  ),
  drain: term(
    KEYWORD,
    "fangs",
    ["Drain", "Heals by half the health that its attacks take."],
    ["Drain", "Se soigne de la moitié des PV que ses attaques retirent."],
  ),
  sentinel: term(
    KEYWORD,
    "watchtower",
    ["Sentinel", "May attack from defence position."],
    ["Sentinelle", "Peut attaquer en position de défense."],
  ),
  flees: term(
    KEYWORD,
    "run",
    ["Flees", "Leaves the combat when its Leader is defeated."],
    ["Fuyard", "Quitte le combat quand son Meneur est vaincu."],
  ),
};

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

export const TRIBES = {
  dragon: term(TRIBE, "dragon-head", ["Dragon"], ["Dragon"]),
  beast: term(TRIBE, "paw-print", ["Beast"], ["Bête"]),
  knight: term(TRIBE, "visored-helm", ["Knight"], ["Chevalier"]),
  mage: term(TRIBE, "pointy-hat", ["Mage"], ["Mage"]),
  spirit: term(TRIBE, "ghost", ["Spirit"], ["Esprit"]),
  automaton: term(TRIBE, "gears", ["Automaton"], ["Automate"]),
};

export const ARCHETYPES = {
  blaze: term(
    ARCHETYPE,
    "wildfires",
    ["Blaze", "Pile up Burn, spread it, and set it off at once."],
    ["Brasier", "Accumulez la Brûlure, propagez-la, puis faites-la exploser."],
  ),
  bulwark: term(
    ARCHETYPE,
    "castle",
    ["Bulwark", "Defend behind Shield and Thorns, and turn health into damage."],
    ["Rempart", "Défendez-vous sous Bouclier et Épines, et changez les PV en dégâts."],
  ),
  swarm: term(
    ARCHETYPE,
    "ants",
    ["Swarm", "Fill the field with cheap seals, then strengthen them all."],
    ["Nuée", "Remplissez le terrain de petits sceaux, puis renforcez-les tous."],
  ),
  requiem: term(
    ARCHETYPE,
    "tombstone",
    ["Requiem", "Spend your seals, and draw power from a full Shrine."],
    ["Requiem", "Sacrifiez vos sceaux et tirez votre force d’un Sanctuaire plein."],
  ),
  weave: term(
    ARCHETYPE,
    "spell-book",
    ["Weave", "Chain mystics, with Mages who answer each one."],
    ["Trame", "Enchaînez les mystiques, auxquelles vos Mages répondent."],
  ),
  zenith: term(
    ARCHETYPE,
    "star-formation",
    ["Zenith", "Bend the stars your way, and profit from every upper hand."],
    ["Zénith", "Pliez les astres à votre volonté et profitez de chaque ascendant."],
  ),
  wyrm: term(
    ARCHETYPE,
    "dragon-spiral",
    ["Wyrm", "Gather mana and Dragons, then strike with giants."],
    ["Guivre", "Amassez mana et Dragons, puis frappez avec des géants."],
  ),
  blight: term(
    ARCHETYPE,
    "death-juice",
    ["Blight", "Poison and weaken the enemy, then outlast it."],
    ["Fléau", "Empoisonnez et affaiblissez l’ennemi, puis tenez bon."],
  ),
};

const NOTIONS = {
  "upper-hand": term(
    KEYWORD,
    "polar-star",
    ["Upper hand", "A blow whose match-up is 130% or 150%."],
    ["Ascendant", "Un coup dont l’affinité vaut 130 % ou 150 %."],
  ),
};

export type Keyword = keyof typeof KEYWORDS;
export type StatusId = keyof typeof STATUSES;
export type Tribe = keyof typeof TRIBES;
export type Archetype = keyof typeof ARCHETYPES;

export const STATUS_IDS = Object.keys(STATUSES) as StatusId[];
/** These count turns or uses, where the others count points. */
export const COUNTED_STATUSES: ReadonlySet<StatusId | undefined> = new Set([
  "ward",
  "rebirth",
  "steadfast",
  "weak",
  "stun",
] as const);

export const GLOSSARY: Term[] = Object.entries({ ...KEYWORDS, ...NOTIONS, ...STATUSES, ...TRIBES, ...ARCHETYPES }).map(
  ([id, definition]) => ({ id, ...definition }),
);
