import { defineMessages } from "#kit";

export const text = defineMessages({
  en: {
    title: "Runes",
    tagline: "Merge 26 elements, and turn a rival’s fire into your own blow.",
    players: "2–4 players · Tactics",
  },
  fr: {
    title: "Runes",
    tagline: "Fusionnez 26 éléments, et retournez le feu d’un rival contre lui.",
    players: "2–4 joueurs · Tactique",
  },
});

export const reasons = defineMessages({
  en: {
    "runes.win": "Victory in Runes",
    "runes.discovery": "A new combination of runes",
    "runes.void": "The Void, discovered",
    "runes.achievement.victory": "Last mage standing",
    "runes.achievement.rival": "A worthy rival",
    "runes.achievement.melee": "Eye of the storm",
    "runes.achievement.unscathed": "Untouchable",
  },
  fr: {
    "runes.win": "Victoire à Runes",
    "runes.discovery": "Nouvelle combinaison de runes",
    "runes.void": "Découverte du Néant",
    "runes.achievement.victory": "Dernier mage debout",
    "runes.achievement.rival": "Un rival à sa mesure",
    "runes.achievement.melee": "L’œil du cyclone",
    "runes.achievement.unscathed": "Intouchable",
  },
});
