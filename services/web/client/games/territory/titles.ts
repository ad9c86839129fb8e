import { defineMessages } from "#kit";

export const text = defineMessages({
  en: {
    title: "Territory",
    tagline: "Chart a world, one hexagon at a time. Every quiz you pass lifts the night from the land around it.",
    players: "Solo · Explore",
  },
  fr: {
    title: "Territoire",
    tagline: "Explorez un monde, case après case. Chaque quiz réussi dissipe la nuit sur les terres voisines.",
    players: "Solo · Exploration",
  },
});

export const reasons = defineMessages({
  en: {
    "territory.quiz": "Territory quiz",
    "territory.achievement.first_cell": "First cell of a world",
    "territory.achievement.first_mastery": "First mastery in a world",
    "territory.achievement.whole_world": "A whole world explored",
  },
  fr: {
    "territory.quiz": "Quiz de Territoire",
    "territory.achievement.first_cell": "Première case d’un monde",
    "territory.achievement.first_mastery": "Première maîtrise d’un monde",
    "territory.achievement.whole_world": "Un monde entier exploré",
  },
});
