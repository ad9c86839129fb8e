import { defineMessages, formatNumber, plural } from "#kit";

export const t = defineMessages({
  en: {
    chapter: (number: number) => `Chapter ${number}`,
    epilogue: "Epilogue",
    onwards: "Onwards",
    toGo: (count: number) => `Complete ${plural(count, "more cell")} to open it.`,
    leadsTo: "It unlocks:",
    regions: "Regions",
    share: (done: number, all: number) => `${formatNumber(done)} / ${formatNumber(all)}`,
    noStory: "This world has no story but the one that you make.",
    shut: "Not open yet",
    needsNeighbour: "Complete a neighbouring cell.",
    needsChapter: (number: number, cells: number) =>
      `Reach chapter ${number}: ${plural(cells, "more cell")} to complete.`,
    needsCells: (names: string) => `First complete ${names}.`,
    needsFragments: (artifact: string, found: number) =>
      `${artifact} lies here. Bring its 3 fragments: you have ${found}.`,
    treasure: (artifact: string) => `${artifact} lies here. Pass the challenge to take it.`,
    fragmentHere: (artifact: string) => `The Eye sees a fragment here: ${artifact}.`,
    fragmentNear: (artifact: string) => `A fragment lies here or close by: ${artifact}.`,
  },
  fr: {
    chapter: (number) => `Chapitre ${number}`,
    epilogue: "Épilogue",
    onwards: "En route",
    toGo: (count) => `Réussissez encore ${plural(count, "case")} pour l’ouvrir.`,
    leadsTo: "Il déverrouille :",
    regions: "Régions",
    share: (done, all) => `${formatNumber(done)} / ${formatNumber(all)}`,
    noStory: "Ce monde n’a d’autre histoire que la vôtre.",
    shut: "Pas encore ouverte",
    needsNeighbour: "Réussissez une case voisine.",
    needsChapter: (number, cells) => `Atteignez le chapitre ${number} : encore ${plural(cells, "case")} à réussir.`,
    needsCells: (names) => `Réussissez d’abord ${names}.`,
    needsFragments: (artifact, found) => `${artifact} repose ici. Apportez ses 3 fragments : vous en avez ${found}.`,
    treasure: (artifact) => `${artifact} repose ici. Réussissez le défi pour l’emporter.`,
    fragmentHere: (artifact) => `L’Œil voit un fragment ici : ${artifact}.`,
    fragmentNear: (artifact) => `Un fragment se cache ici ou tout près : ${artifact}.`,
  },
});
