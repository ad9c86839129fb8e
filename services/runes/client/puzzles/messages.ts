import { defineMessages, plural } from "#kit";
import { en } from "./stories-en.ts";
import { fr } from "./stories-fr.ts";

export const stories = defineMessages({ en, fr });

export const t = defineMessages({
  en: {
    chapters: {
      sparks: "First sparks",
      pushes: "Pushes",
      plans: "One turn ahead",
      combos: "Combinations",
      mastery: "Mastery",
    },
    progress: (solved: number, total: number) => `${solved} of ${total} solved`,
    begin: "Begin",
    carryOn: "Carry on",
    allSolved: "All solved. An archmage awaits you in the arena.",
    rules: "Each spell can be cast once. Rivals show their next step, and the forecast is exact.",
    defeat: (rivals: number, turns: number) =>
      `Put out ${rivals > 1 ? "both rivals" : "your rival"} in ${plural(turns, "turn")}`,
    survive: (turns: number) => `Survive ${plural(turns, "turn")}`,
    names: ["You", "Rival", "Second rival"],
    undo: "Take back a turn",
    hint: "Hint",
    showMove: "Show the next move",
    castThere: (element: string) => `Cast ${element} on the marked cell.`,
    castNothing: "Cast nothing.",
    deadEnd: "There is no way to win from here. Take back a turn.",
    solved: "Solved",
    fallen: "You went out.",
    late: "Your turns are up, and a rival still stands.",
    next: "Next puzzle",
    all: "All puzzles",
    missing: "There is no such puzzle.",
  },
  fr: {
    chapters: {
      sparks: "Premières étincelles",
      pushes: "Poussées",
      plans: "Un tour d’avance",
      combos: "Enchaînements",
      mastery: "Maîtrise",
    },
    progress: (solved, total) => `${plural(solved, "résolue")} sur ${total}`,
    begin: "Commencer",
    carryOn: "Continuer",
    allSolved: "Tout est résolu. Un archimage vous attend dans l’arène.",
    rules: "Chaque sort ne sert qu’une fois. Les rivaux montrent leur prochain pas, et la prévision est exacte.",
    defeat: (rivals, turns) => `Éliminez ${rivals > 1 ? "les deux rivaux" : "le rival"} en ${plural(turns, "tour")}`,
    survive: (turns) => `Survivez ${plural(turns, "tour")}`,
    names: ["Vous", "Rival", "Second rival"],
    undo: "Reprendre un tour",
    hint: "Indice",
    showMove: "Montrer le prochain coup",
    castThere: (element) => `Sort à lancer sur la case marquée : ${element}.`,
    castNothing: "Ne lancez rien.",
    deadEnd: "On ne peut plus gagner d’ici. Reprenez un tour.",
    solved: "Résolu",
    fallen: "Votre mage est tombé.",
    late: "Vos tours sont écoulés, et un rival tient encore.",
    next: "Énigme suivante",
    all: "Toutes les énigmes",
    missing: "Cette énigme n’existe pas.",
  },
});
