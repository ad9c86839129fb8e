import type { AddQuestionFileResponse } from "@orrery/protocol/territory/v1/studio";
import { defineMessages, formatNumber, plural } from "#kit";

const joined = (...parts: (string | number)[]): string => parts.filter(Boolean).join(", ");

export const t = defineMessages({
  en: {
    title: "Bring your questions",
    about: "A few are enough: they come round again until every cell has a quiz.",
    upload: "Upload question files",
    uploadHint: "Moodle XML or GIFT, Excel or CSV, a Kahoot spreadsheet, a lettered list, or Open Trivia JSON.",
    paste: "Paste questions",
    pasteLabel: "Rows from a spreadsheet, GIFT, or a lettered list with a star on each right choice",
    pasted: "Pasted text",
    add: "Add",
    template: "Download a spreadsheet to fill in",
    templateRows: [
      ["Question", "Correct answer", "Wrong answer 1", "Wrong answer 2", "Wrong answer 3", "Topic"],
      ["Which planet is nearest to the Sun?", "Mercury", "Venus", "Mars", "Earth", "Space"],
    ],
    report: ({ added, updated, unchanged }: AddQuestionFileResponse) =>
      joined(
        `${plural(added, "question")} added`,
        updated && `${formatNumber(updated)} updated`,
        unchanged && `${formatNumber(unchanged)} already here`,
      ),
    count: (count: number) => plural(count, "question"),
    write: "Write a question",
    edit: "Edit the question",
    search: "Search the questions",
    none: "No question yet.",
    noMatch: "No question matches.",
    range: (from: number, to: number, total: number) =>
      `${formatNumber(from)} to ${formatNumber(to)} of ${formatNumber(total)}`,
    previous: "Previous page",
    next: "Next page",
    remove: "Remove",
    removeOne: "Remove this question?",
    removeAll: "Remove them all",
    removeAbout: "Players’ earlier answers stay in your export.",
  },
  fr: {
    title: "Apportez vos questions",
    about: "Quelques-unes suffisent : elles reviennent jusqu’à ce que chaque case ait son quiz.",
    upload: "Importer des fichiers de questions",
    uploadHint: "Moodle XML ou GIFT, Excel ou CSV, tableur Kahoot, liste à lettres, ou JSON d’Open Trivia.",
    paste: "Coller des questions",
    pasteLabel: "Des lignes de tableur, du GIFT, ou une liste à lettres avec une étoile sur chaque bon choix",
    pasted: "Texte collé",
    add: "Ajouter",
    template: "Télécharger un tableur à remplir",
    templateRows: [
      ["Question", "Bonne réponse", "Mauvaise réponse 1", "Mauvaise réponse 2", "Mauvaise réponse 3", "Thème"],
      ["Quelle planète est la plus proche du Soleil ?", "Mercure", "Vénus", "Mars", "La Terre", "Espace"],
    ],
    report: ({ added, updated, unchanged }) =>
      joined(
        plural(added, "question ajoutée", "questions ajoutées"),
        updated && plural(updated, "mise à jour", "mises à jour"),
        unchanged && `${formatNumber(unchanged)} déjà là`,
      ),
    count: (count) => plural(count, "question"),
    write: "Écrire une question",
    edit: "Modifier la question",
    search: "Chercher dans les questions",
    none: "Pas encore de question.",
    noMatch: "Aucune question ne correspond.",
    range: (from, to, total) => `${formatNumber(from)} à ${formatNumber(to)} sur ${formatNumber(total)}`,
    previous: "Page précédente",
    next: "Page suivante",
    remove: "Supprimer",
    removeOne: "Supprimer cette question ?",
    removeAll: "Tout supprimer",
    removeAbout: "Les réponses déjà données restent dans votre export.",
  },
});
