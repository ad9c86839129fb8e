import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    setsOut: "sets out.",
    abandons: "abandons the run.",
    chose: (choice: string) => `Chosen: ${choice}.`,
    moves: { endTurn: "The turn ends.", leave: "Moving on.", heal: "A night’s sleep." },
    onlyWatching: "This is a replay. Step forward to see what was chosen.",
  },
  fr: {
    setsOut: "se met en route.",
    abandons: "abandonne l’expédition.",
    chose: (choice) => `Choix : ${choice}.`,
    moves: { endTurn: "Fin du tour.", leave: "En route.", heal: "Une nuit de sommeil." },
    onlyWatching: "C’est une rediffusion. Avancez pour voir ce qui a été choisi.",
  },
});
