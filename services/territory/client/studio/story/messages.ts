import { defineMessages, plural } from "#kit";

export const t = defineMessages({
  en: {
    title: "Tell a story",
    about: "Each chapter opens as a player completes cells. It can also keep part of the map shut until then.",
    chapter: (number: number) => `Chapter ${number}`,
    chapterTitle: "Title",
    story: "Text",
    opensAfter: "Opens after this many cells",
    pick: (count: number): string =>
      count ? `It holds ${plural(count, "cell")} shut. Change` : "Keep some cells shut until then",
    prompt: (number: number) => `Tap the cells that wait for chapter ${number}`,
    done: "Done",
    regions: "Regions that wait for it",
    add: "Add a chapter",
    remove: "Remove the chapter",
    ending: "Ending",
    endingHint: "Shown to a player who finishes the hunt.",
  },
  fr: {
    title: "Racontez une histoire",
    about:
      "Chaque chapitre s’ouvre au fil des cases réussies. Il peut aussi garder une partie de la carte fermée jusque-là.",
    chapter: (number) => `Chapitre ${number}`,
    chapterTitle: "Titre",
    story: "Texte",
    opensAfter: "S’ouvre après ce nombre de cases",
    pick: (count) => (count ? `Il ferme ${plural(count, "case")}. Modifier` : "Garder des cases fermées jusque-là"),
    prompt: (number) => `Touchez les cases qui attendent le chapitre ${number}`,
    done: "Terminé",
    regions: "Régions qui l’attendent",
    add: "Ajouter un chapitre",
    remove: "Supprimer le chapitre",
    ending: "Épilogue",
    endingHint: "Montré à qui termine la chasse.",
  },
});
