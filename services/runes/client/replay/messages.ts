import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    begins: "The mages enter the arena.",
    chosen: (names: string, count: number) => `${names} ${count > 1 ? "have" : "has"} chosen.`,
    changed: "A choice is changed.",
    extended: "The turn is given more time.",
    played: (turn: number) => `Turn ${turn} is played.`,
    resigns: (name: string) => `${name} resigns.`,
    choosing: "Choosing…",
    spoiler: "This move gives away a secret of the arena that you have yet to discover.",
    showAnyway: "Show it anyway",
    sealed: "A secret choice",
  },
  fr: {
    begins: "Les mages entrent dans l’arène.",
    chosen: (names, count) => `${names} ${count > 1 ? "ont" : "a"} choisi.`,
    changed: "Un choix est modifié.",
    extended: "Le tour est prolongé.",
    played: (turn) => `Le tour ${turn} est joué.`,
    resigns: (name) => `${name} abandonne.`,
    choosing: "Réfléchit…",
    spoiler: "Ce coup dévoile un secret de l’arène que vous n’avez pas encore découvert.",
    showAnyway: "Montrer quand même",
    sealed: "Un choix secret",
  },
});
