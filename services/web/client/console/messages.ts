import { defineMessages, formatList } from "#kit";

/** What several of the console's screens say. */
export const t = defineMessages({
  en: {
    title: "Operator’s console",
    health: "Health",
    players: "Players",
    reports: "Reports",
    matches: "Matches",
    log: "Log",
    search: "Search",
    older: "Show older",
    reason: "Reason",
    missing: (services: readonly string[]) => `This may be incomplete. No answer from ${formatList(services)}.`,
  },
  fr: {
    title: "Console d’opérateur",
    health: "État",
    players: "Joueurs",
    reports: "Signalés",
    matches: "Parties",
    log: "Journal",
    search: "Chercher",
    older: "Voir les plus anciens",
    reason: "Motif",
    missing: (services) => `Cette liste est peut-être incomplète. Pas de réponse de ${formatList(services)}.`,
  },
});
