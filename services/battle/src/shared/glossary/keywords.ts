import { TermKind } from "@orrery/protocol/battle/v1/cards";
import { term } from "./term.ts";

const { KEYWORD } = TermKind;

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
  brittle: term(
    KEYWORD,
    "cracked-glass",
    ["Brittle", "A blow with the upper hand takes all its health."],
    ["Fragile", "Un coup qui a l’ascendant lui retire tous ses PV."],
  ),
  flees: term(
    KEYWORD,
    "run",
    ["Flees", "Leaves the combat when its Leader is defeated."],
    ["Fuyard", "Quitte le combat quand son Meneur est vaincu."],
  ),
};

export type Keyword = keyof typeof KEYWORDS;

export const NOTIONS = {
  "upper-hand": term(
    KEYWORD,
    "polar-star",
    ["Upper hand", "A blow whose match-up is 130% or 150%."],
    ["Ascendant", "Un coup dont l’affinité vaut 130 % ou 150 %."],
  ),
};
