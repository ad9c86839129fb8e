import { QueueServiceDefinition } from "@orrery/protocol/lobby/v1/queue";
import { connect, defineMessages } from "#kit";
import { partyPath } from "../lobby.ts";

const refusals = defineMessages({
  en: {
    game_not_found: "This game is not running on the server.",
    still_playing: "You still have a seat in another match. Finish it, or leave its room, first.",
    not_friends: "None of these players is your friend yet.",
    player_blocked: "You have blocked one of these players.",
    party_too_large: "This game does not have seats for so many.",
    public_rooms_off: "On this server, you can only play with people you know.",
    queue_full: "Too many players are waiting. Try again in a moment.",
    too_many_matches: "Too many of your matches are still being played. Wait for one to end.",
    match_found: "Too late: your match is starting.",
    not_queued: "Your search is over.",
  },
  fr: {
    game_not_found: "Ce jeu ne tourne pas sur le serveur.",
    still_playing: "Vous avez encore une place dans une autre partie. Terminez-la, ou quittez d’abord son salon.",
    not_friends: "Aucun de ces joueurs n’est encore votre ami.",
    player_blocked: "Vous avez bloqué l’un de ces joueurs.",
    party_too_large: "Ce jeu n’a pas autant de places.",
    public_rooms_off: "Sur ce serveur, on ne joue qu’avec des gens que l’on connaît.",
    queue_full: "Trop de joueurs attendent déjà. Réessayez dans un instant.",
    too_many_matches: "Trop de vos parties sont encore en cours. Attendez que l’une se termine.",
    match_found: "Trop tard : votre partie commence.",
    not_queued: "Votre recherche est terminée.",
  },
});

export const queue = connect(QueueServiceDefinition, refusals);

export function queuePath(game: string, partyIds: readonly string[] = []): string {
  return partyIds.length > 1 ? partyPath(game, partyIds) : `/queue/${game}`;
}
