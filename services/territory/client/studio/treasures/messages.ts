import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    title: "Hide treasures",
    about:
      "Three fragments open a treasure site, which gives an artifact and its power. They are hidden for you: move any that you like.",
    enable: "This world has treasures",
    tooSmall: "This world has too few cells to hide any. Make the cells smaller.",
    fragment: (number: number) => `Fragment ${number}`,
    site: "Treasure site",
    move: "Move",
    moveThis: (what: string) => `Move: ${what}`,
    prompt: (what: string) => `Tap its new cell: ${what}`,
    clue: "A clue (optional)",
    clueFor: (what: string) => `Clue: ${what}`,
    reset: "Forget my places and clues",
    resetAbout: "The treasures are hidden for you again, and your clues are deleted.",
    forget: "Forget them",
  },
  fr: {
    title: "Cachez des trésors",
    about:
      "Trois fragments ouvrent un site de trésor, qui donne un artefact et son pouvoir. Ils sont cachés pour vous : déplacez ceux que vous voulez.",
    enable: "Ce monde a des trésors",
    tooSmall: "Ce monde a trop peu de cases pour en cacher. Réduisez la taille des cases.",
    fragment: (number) => `Fragment ${number}`,
    site: "Site du trésor",
    move: "Déplacer",
    moveThis: (what) => `Déplacer : ${what}`,
    prompt: (what) => `Touchez sa nouvelle case : ${what}`,
    clue: "Un indice (facultatif)",
    clueFor: (what) => `Indice : ${what}`,
    reset: "Oublier mes cachettes et mes indices",
    resetAbout: "Les trésors sont de nouveau cachés pour vous, et vos indices sont effacés.",
    forget: "Les oublier",
  },
});
