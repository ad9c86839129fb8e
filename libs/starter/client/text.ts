import { defineMessages } from "#kit";

/** The tile, the rules page, the wallet's line for a win, and a sentence for each code that the rules refuse with. */
export const text = defineMessages({
  en: {
    title: "Starter",
    tagline: "Five cards, five prizes, and rivals who may have the same idea.",
    players: "2–5 players · Bluff",
    rules:
      "Each round is played for a prize. Everybody picks a card in secret, and the highest card that nobody else picked takes it. A card is played once. The most points win.",
    "starter.win": "Victory at Starter",
    invalid_card: "You do not hold that card.",
  },
  fr: {
    title: "Starter",
    tagline: "Cinq cartes, cinq lots, et des rivaux qui ont peut-être la même idée.",
    players: "2–5 joueurs · Bluff",
    rules:
      "Chaque manche met un lot en jeu. Chacun choisit une carte en secret, et la plus haute que personne d’autre n’a choisie l’emporte. Une carte ne sert qu’une fois. Le plus de points gagne.",
    "starter.win": "Victoire à Starter",
    invalid_card: "Vous n’avez pas cette carte.",
  },
});
