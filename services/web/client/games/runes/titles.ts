import { defineMessages } from "#kit";

export const text = defineMessages({
  en: {
    title: "Runes",
    tagline: "Twenty-six elements, one shrinking arena. Turn a rival’s fire into your own blow before it lands.",
    players: "2–4 players · Tactics",
  },
  fr: {
    title: "Runes",
    tagline: "Vingt-six éléments, une arène qui s’effondre. Retournez le feu d’un rival avant qu’il ne frappe.",
    players: "2–4 joueurs · Tactique",
  },
});

export const reasons = defineMessages({
  en: {
    "runes.win": "Victory in the rune arena",
    "runes.discovery": "A new combination of runes",
    "runes.void": "The Void, discovered",
  },
  fr: {
    "runes.win": "Victoire dans l’arène des runes",
    "runes.discovery": "Nouvelle combinaison de runes",
    "runes.void": "Découverte du Néant",
  },
});
