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
});
