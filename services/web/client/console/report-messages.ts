import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    none: "No chat line has been reported.",
    by: "Reported by",
    dismiss: "Dismiss",
    place: "Find the match",
    banned: "Already banned",
    gone: "No longer in the chat",
    conversation: "The conversation",
    reported: "Reported",
    signed: (signature: string) => `as ${signature}`,
    secret:
      "This match is still being played. This line’s author and the lines around it may be secrets, so showing them is recorded.",
    reveal: "Show the conversation",
    remove: "Remove for everyone",
    removeAbout: "The line is deleted from the chat for good. The report stays until you dismiss it.",
  },
  fr: {
    none: "Aucun message n’a été signalé.",
    by: "Signalé par",
    dismiss: "Classer",
    place: "Voir la partie",
    banned: "Déjà banni",
    gone: "N’est plus dans la discussion",
    conversation: "La conversation",
    reported: "Signalé",
    signed: (signature) => `signé ${signature}`,
    secret:
      "La partie est en cours. L’auteur et les messages voisins peuvent être des secrets : les afficher est inscrit au journal.",
    reveal: "Voir la conversation",
    remove: "Supprimer pour tous",
    removeAbout: "Le message disparaît de la discussion pour de bon. Le signalement reste jusqu’à son classement.",
  },
});
