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
  en: {
    "battle.run": "Card Battle run",
    "shop.card-border": "Golden card borders",
    "battle.achievement.first_boss": "Giant slayer",
    "battle.achievement.daily": "Under the same sky",
    "battle.achievement.elites": "Elite hunter",
    "battle.achievement.flawless": "Not a scratch",
    "battle.achievement.victory": "The Banner flies",
    "battle.achievement.summit": "The zenith",
  },
  fr: {
    "battle.run": "Bataille de cartes : expédition",
    "shop.card-border": "Bordures de cartes dorées",
    "battle.achievement.first_boss": "Tombeur de géants",
    "battle.achievement.daily": "Sous le même ciel",
    "battle.achievement.elites": "Chasse aux élites",
    "battle.achievement.flawless": "Sans une égratignure",
    "battle.achievement.victory": "La Bannière flotte",
    "battle.achievement.summit": "Le zénith",
  },
});
