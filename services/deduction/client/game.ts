import { defineGame, defineMessages } from "#kit";
import art from "./art/tile.svg";

const text = defineMessages({
  en: {
    title: "Lycantyr",
    tagline: "Wolves walk among you, and a sect recruits in the dark. Find them before the village falls.",
    players: "6–24 players · Hidden roles",
  },
  fr: {
    title: "Lycantyr",
    tagline: "Des loups se cachent parmi vous, et une secte recrute dans l’ombre. Démasquez-les à temps.",
    players: "6–24 joueurs · Bluff",
  },
});

export default defineGame({
  tile: { order: 20, art, text },
  screens: {
    "/deduction/match/:matchId": () => import("./match/match-screen.tsx"),
    "/deduction/table/:matchId": () => import("./match/table-screen.tsx"),
    "/deduction/replay/:id": () => import("./replay/replay-screen.tsx"),
  },
  replay: (id) => `/deduction/replay/${id}`,
  rules: () => import("./guide/rules-page.tsx"),
  room: {
    match: (matchId) => `/deduction/match/${matchId}`,
    settings: () => import("./room/room-settings.tsx"),
    botKeepsName: true,
    turn: () => import("./turn.ts"),
  },
  records: () => import("./records.ts"),
  reasons: defineMessages({
    en: {
      "deduction.win": "Victory in Lycantyr",
      "deduction.achievement.village": "The village sleeps soundly",
      "deduction.achievement.wolves": "The pack has fed",
      "deduction.achievement.sect": "The faithful",
      "deduction.achievement.mayor": "A safe pair of hands",
      "deduction.achievement.last_alive": "The last one left",
      "deduction.achievement.full_table": "A crowded square",
    },
    fr: {
      "deduction.win": "Victoire à Lycantyr",
      "deduction.achievement.village": "Le village dort en paix",
      "deduction.achievement.wolves": "La meute est repue",
      "deduction.achievement.sect": "Les fidèles",
      "deduction.achievement.mayor": "Un mandat réussi",
      "deduction.achievement.last_alive": "Envers et contre tous",
      "deduction.achievement.full_table": "La place est pleine",
    },
  }),
});
