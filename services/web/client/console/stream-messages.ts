import { defineMessages, formatNumber, plural } from "#kit";

export const t = defineMessages({
  en: {
    find: "Id of a match or a player",
    show: "Show",
    matches: "Matches",
    everything: "Every stream",
    none: "None found.",
    secrets: "A stream shows every secret of its match, so opening one is recorded in the log.",
    events: (count: number) => plural(count, "event"),
    states: {
      MATCH_STATE_PLAYING: "Being played",
      MATCH_STATE_FINISHED: "Finished",
      MATCH_STATE_ABANDONED: "No result",
    },
    won: "Won",
    bots: (count: number) => plural(count, "bot"),
    title: "Event by event",
    position: (at: number, last: number) => `Event ${formatNumber(at)} of ${formatNumber(last)}`,
    previous: "Previous event",
    next: "Next event",
    goTo: "Go to an event",
    list: "Events",
    mentioned: "Players in this event",
  },
  fr: {
    find: "Id d’une partie ou d’un joueur",
    show: "Afficher",
    matches: "Parties",
    everything: "Tous les flux",
    none: "Aucun résultat.",
    secrets: "Un flux montre tous les secrets de sa partie : son ouverture est donc inscrite au journal.",
    events: (count) => plural(count, "événement"),
    states: {
      MATCH_STATE_PLAYING: "En cours",
      MATCH_STATE_FINISHED: "Terminée",
      MATCH_STATE_ABANDONED: "Sans résultat",
    },
    won: "Victoire",
    bots: (count) => plural(count, "robot"),
    title: "Pas à pas",
    position: (at, last) => `Événement ${formatNumber(at)} sur ${formatNumber(last)}`,
    previous: "Événement précédent",
    next: "Événement suivant",
    goTo: "Aller à un événement",
    list: "Événements",
    mentioned: "Joueurs de cet événement",
  },
});

export const kinds = defineMessages({
  en: { match: "match", run: "run", journey: "journey", team: "team", room: "room", account: "account" },
  fr: { match: "partie", run: "expédition", journey: "parcours", team: "équipe", room: "salon", account: "compte" },
});
