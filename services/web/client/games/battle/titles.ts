import { defineMessages } from "#kit";

export const text = defineMessages({
  en: {
    title: "Card Battle",
    tagline: "Build a deck, read the stars, and carry your Banner past three bosses.",
    players: "1 player",
  },
  fr: {
    title: "Bataille de cartes",
    tagline: "Bâtissez un deck, lisez les astres et portez votre Bannière par-delà trois boss.",
    players: "1 joueur",
  },
});

export const reasons = defineMessages({
  en: { "battle.run": "Card Battle run" },
  fr: { "battle.run": "Expédition de Bataille de cartes" },
});
