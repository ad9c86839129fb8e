import { defineMessages } from "#kit";

const MARK = { en: ["Questions answered", "Right at first try"], fr: ["Questions vues", "Justes du premier coup"] };

/** The exports' headings. */
export const columns = defineMessages({
  en: {
    player: [
      "Player",
      "Own name",
      "Player id",
      "Removed",
      "Cells completed",
      "Cells mastered",
      "Score",
      "Attempts",
      ...MARK.en,
      "Last played",
    ],
    mark: MARK.en,
    goal: ["Goal", "Done on time", "Done late"],
    answer: ["Topic", "Question", "First answer", "Right answer", "Right (1 or 0)", "Offline (1 or 0)", "Answered at"],
    timing: ["Late (1 or 0)", "Sent in the grace period (1 or 0)"],
    question: ["Topic", "Question", "Right answer", "First answers", "Right", "Right (%)"],
    sheets: { marks: "Marks", grid: "Grid", answers: "Answers", questions: "Questions" },
  },
  fr: {
    player: [
      "Joueur",
      "Nom choisi",
      "Identifiant",
      "Exclusion",
      "Cases réussies",
      "Cases maîtrisées",
      "Score",
      "Tentatives",
      ...MARK.fr,
      "Dernière partie",
    ],
    mark: MARK.fr,
    goal: ["Objectif", "Fait à l’heure", "Fait en retard"],
    answer: [
      "Thème",
      "Question",
      "Première réponse",
      "Bonne réponse",
      "Juste (1 ou 0)",
      "Hors ligne (1 ou 0)",
      "Date de la réponse",
    ],
    timing: ["En retard (1 ou 0)", "Envoyée pendant le délai de grâce (1 ou 0)"],
    question: ["Thème", "Question", "Bonne réponse", "Premières réponses", "Justes", "Justes (%)"],
    sheets: { marks: "Notes", grid: "Grille", answers: "Réponses", questions: "Questions" },
  },
});
