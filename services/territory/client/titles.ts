import { defineMessages, lookUp } from "#kit";

export const text = defineMessages({
  en: {
    title: "Territory",
    tagline: "Chart a world, one hexagon at a time. Every challenge you pass lifts the night from the land around it.",
    players: "Solo or team · Explore",
    collection: "Your artifacts and personal bests",
  },
  fr: {
    title: "Territoire",
    tagline: "Explorez un monde, case après case. Chaque défi réussi dissipe la nuit sur les terres voisines.",
    players: "Solo ou en équipe",
    collection: "Vos artefacts et vos records",
  },
});

export const reasons = defineMessages({
  en: {
    "territory.quiz": "Territory quiz",
    "territory.spirit_maze": "Spirit Maze",
    "territory.sentinel_gaze": "Sentinel Gaze",
    "territory.cosmic_collector": "Cosmic Collector",
    "territory.team": "A team’s shared reward",
    "territory.achievement.first_fragment": "First fragment in a world",
    "territory.achievement.all_rounder": "A pass in every kind of challenge",
    "territory.achievement.team_player": "First team victory in a world",
    "territory.achievement.codex": "The Codex assembled",
    "territory.achievement.eye": "The Eye assembled",
    "territory.achievement.compass": "The Compass assembled",
    "territory.achievement.three_guardians": "All three artifacts",
    "territory.achievement.first_cell": "First cell of a world",
    "territory.achievement.first_mastery": "First mastery in a world",
    "territory.achievement.whole_world": "A whole world explored",
  },
  fr: {
    "territory.quiz": "Quiz de Territoire",
    "territory.spirit_maze": "Labyrinthe des esprits",
    "territory.sentinel_gaze": "Regard de la sentinelle",
    "territory.cosmic_collector": "Collecteur cosmique",
    "territory.team": "Part des gains d’une équipe",
    "territory.achievement.first_fragment": "Premier fragment d’un monde",
    "territory.achievement.all_rounder": "Une réussite dans chaque type de défi",
    "territory.achievement.team_player": "Première victoire en équipe dans un monde",
    "territory.achievement.codex": "Le Codex reconstitué",
    "territory.achievement.eye": "L’Œil reconstitué",
    "territory.achievement.compass": "La Boussole reconstituée",
    "territory.achievement.three_guardians": "Les trois artefacts",
    "territory.achievement.first_cell": "Première case d’un monde",
    "territory.achievement.first_mastery": "Première maîtrise d’un monde",
    "territory.achievement.whole_world": "Un monde entier exploré",
  },
});

export function achievementName(name: string): string {
  return lookUp(reasons, `territory.achievement.${name}`) ?? text.title;
}
