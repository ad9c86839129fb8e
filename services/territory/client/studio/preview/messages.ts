import { defineMessages, formatNumber } from "#kit";

export const t = defineMessages({
  en: {
    encoding: "Encoding",
    encodingHint: "If accents or letters look wrong, choose another.",
    feedback: "Feedback:",
    names: "Names on the map",
    more: (count: number) => `And ${formatNumber(count)} more.`,
    addQuestions: (count: number) => `Add ${formatNumber(count)} ${count === 1 ? "question" : "questions"}`,
    useCells: (count: number) => `Use ${formatNumber(count)} ${count === 1 ? "cell" : "cells"}`,
  },
  fr: {
    encoding: "Encodage",
    encodingHint: "Si des accents ou des lettres semblent faux, choisissez-en un autre.",
    feedback: "Commentaire :",
    names: "Noms sur la carte",
    more: (count) => `Et ${formatNumber(count)} de plus.`,
    addQuestions: (count) => `Ajouter ${formatNumber(count)} ${count === 1 ? "question" : "questions"}`,
    useCells: (count) => `Garder ${formatNumber(count)} ${count === 1 ? "case" : "cases"}`,
  },
});
