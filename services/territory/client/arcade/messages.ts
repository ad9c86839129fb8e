import { defineMessages } from "#kit";
import type { Game } from "../../src/shared/index.ts";

const games = defineMessages({
  en: {
    maze: {
      name: "Spirit Maze",
      summary: "Gather every orb in the maze while spirits chase you.",
      goal: "Orbs",
      lives: "Lives",
      lessons: [
        "Gather every orb. Take them in quick succession for a combo.",
        "A spirit’s touch costs one of three lives.",
        "A lantern frightens them: catch them for points.",
      ],
      hints: { motion: "Tilt to move", touch: "Swipe to turn, tap to stop", keys: "Move with the arrow keys" },
    },
    sentinel: {
      name: "Sentinel Gaze",
      summary: "Advance while the sentinel looks away, and freeze when it turns.",
      goal: "Metres",
      lives: "Chances",
      lessons: [
        "Run while the sentinel looks away. Stopping takes a moment.",
        "Freeze before its eye is on you. Three strikes end the run.",
        "Light all ten beacons. The sooner, the more points.",
      ],
      hints: {
        motion: "Rock your phone to run, hold it still to freeze",
        touch: "Touch and hold to run, let go to freeze",
        keys: "Hold ↑ or Space to run, let go to freeze",
      },
    },
    collector: {
      name: "Cosmic Collector",
      summary: "Shoot down the descending waves, and collect the stars that they drop.",
      goal: "Stars",
      lives: "Shields",
      lessons: [
        "Your ship fires by itself, and aims where it leans.",
        "Catch enough stars to pass. They also recharge your nova.",
        "You have three shields. Beat the leviathan to finish.",
      ],
      hints: {
        motion: "Tilt to fly, shake for a nova",
        touch: "Drag anywhere to fly",
        keys: "Arrow keys to fly, Space for a nova",
      },
    },
  },
  fr: {
    maze: {
      name: "Labyrinthe des esprits",
      summary: "Ramassez tous les orbes du labyrinthe en échappant aux esprits.",
      goal: "Orbes",
      lives: "Vies",
      lessons: [
        "Ramassez tous les orbes. Enchaînez-les pour un combo.",
        "Toucher un esprit coûte une de vos trois vies.",
        "Une lanterne les effraie : attrapez-les pour marquer.",
      ],
      hints: {
        motion: "Inclinez pour avancer",
        touch: "Balayez pour tourner, touchez pour stopper",
        keys: "Avancez avec les flèches",
      },
    },
    sentinel: {
      name: "Regard de la sentinelle",
      summary: "Avancez quand la sentinelle regarde ailleurs, et figez-vous quand elle se retourne.",
      goal: "Mètres",
      lives: "Chances",
      lessons: [
        "Courez quand elle regarde ailleurs. S’arrêter prend un instant.",
        "Figez-vous avant qu’elle vous voie. Trois fautes, et c’est perdu.",
        "Allumez les dix flambeaux, au plus vite.",
      ],
      hints: {
        motion: "Balancez le téléphone pour courir, figez-le pour stopper",
        touch: "Maintenez pour courir, lâchez pour vous figer",
        keys: "Maintenez ↑ ou Espace pour courir, lâchez pour vous figer",
      },
    },
    collector: {
      name: "Collecteur cosmique",
      summary: "Abattez les vagues qui descendent, et ramassez les étoiles qu’elles lâchent.",
      goal: "Étoiles",
      lives: "Boucliers",
      lessons: [
        "Votre vaisseau tire tout seul, du côté où il penche.",
        "Attrapez assez d’étoiles. Elles rechargent aussi votre nova.",
        "Vous avez trois boucliers. Battez le léviathan pour finir.",
      ],
      hints: {
        motion: "Inclinez pour voler, secouez pour la nova",
        touch: "Faites glisser le doigt pour voler",
        keys: "Flèches pour voler, Espace pour la nova",
      },
    },
  },
});

export const gameWords = (game: Game): (typeof games)[Game] => games[game];

export const t = defineMessages({
  en: {
    start: "Start",
    score: "Score",
    combo: (count: number) => `Combo ×${count}`,
    nova: "Nova",
    pause: "Pause",
    paused: "Paused",
    resume: "Resume",
    giveUp: "Give up",
    compass: "Your Compass shows the way to the nearest orb.",
    lowBattery: "Your battery is low, so there is less animation.",
    cues: {
      go: "Run!",
      turning: "It turns…",
      freeze: "Freeze!",
      caught: "Seen!",
      leviathan: "The leviathan!",
      wave: "A wave! Stand still!",
      hidden: "Hidden!",
      again: "Wait for it…",
      orbs: "More orbs!",
    },
    endings: {
      passed: "Well done!",
      out_of_lives: "Game over",
      out_of_time: "Out of time",
      short_of_goal: "Too few stars",
    },
  },
  fr: {
    start: "Commencer",
    score: "Score",
    combo: (count) => `Combo ×${count}`,
    nova: "Nova",
    pause: "Pause",
    paused: "En pause",
    resume: "Reprendre",
    giveUp: "Abandonner",
    compass: "Votre Boussole montre le chemin de l’orbe le plus proche.",
    lowBattery: "Votre batterie est faible : les animations sont réduites.",
    cues: {
      go: "Courez !",
      turning: "Elle se retourne…",
      wave: "Une vague ! Stop !",
      hidden: "À couvert !",
      again: "Pas encore…",
      orbs: "D’autres orbes !",
      freeze: "Stop !",
      caught: "Vu !",
      leviathan: "Le léviathan !",
    },
    endings: {
      passed: "Bravo !",
      out_of_lives: "Perdu",
      out_of_time: "Temps écoulé",
      short_of_goal: "Pas assez d’étoiles",
    },
  },
});
