import { LobbyServiceDefinition } from "@orrery/protocol/lobby/v1/lobby";
import { connect, defineMessages } from "#kit";

export const refusals = defineMessages({
  en: {
    invalid_code: "A room’s code is a few letters, such as KDMRX.",
    room_not_found: "No open room has this code. Check it, or ask for a new link.",
    room_closed: "This room has closed.",
    room_full: "This room is full.",
    removed_from_room: "You no longer have a place in this room. Its host can let you back in.",
    game_not_found: "This game is not running on the server.",
    game_not_answering: "The game did not answer in time. Try again in a moment.",
    start_refused: "Only the host who chose the settings is told why.",
    too_many_matches: "Too many of the matches that you started are still being played. Wait for one to end.",
    too_many_rooms: "You are hosting too many rooms. Leave one of them first.",
    no_free_code: "The server has no room left. Try again later.",
    public_rooms_off: "Public rooms are turned off on this server.",
    not_host: "Only the host can do that.",
    not_seated: "Take a seat first.",
    not_ready: "Some players are not ready yet.",
    too_few_players: "There are not enough players yet.",
    match_under_way: "Wait until the match is over.",
    no_free_seat: "Every seat is taken.",
    no_spectators: "This game has no spectators.",
    no_bots: "This game has no bots.",
    no_match: "This match is over.",
    no_reissue: "In this game a seat cannot change hands.",
    member_not_found: "That player is no longer in the room.",
    held_a_seat: "That player has already seen the match from another seat.",
    seat_changing: "This seat is already changing hands.",
    cannot_claim: "The host has not been away long enough.",
    invalid_seats: "The room cannot have that number of seats.",
    invalid_settings: "The game does not accept these settings.",
  },
  fr: {
    invalid_code: "Le code d’un salon tient en quelques lettres, comme KDMRX.",
    room_not_found: "Aucun salon ouvert ne porte ce code. Vérifiez-le, ou demandez un nouveau lien.",
    room_closed: "Ce salon est fermé.",
    room_full: "Ce salon est complet.",
    removed_from_room: "Vous n’avez plus de place dans ce salon. Son hôte peut vous y réadmettre.",
    game_not_found: "Ce jeu ne tourne pas sur le serveur.",
    game_not_answering: "Le jeu n’a pas répondu à temps. Réessayez dans un instant.",
    start_refused: "Seul l’hôte qui a choisi les réglages en voit la raison.",
    too_many_matches: "Trop de parties que vous avez lancées sont encore en cours. Attendez que l’une se termine.",
    too_many_rooms: "Vous êtes l’hôte de trop de salons. Quittez-en un d’abord.",
    no_free_code: "Le serveur n’a plus de salon libre. Réessayez plus tard.",
    public_rooms_off: "Les salons publics sont désactivés sur ce serveur.",
    not_host: "Seul l’hôte peut faire cela.",
    not_seated: "Prenez d’abord une place.",
    not_ready: "Certains joueurs ne sont pas encore prêts.",
    too_few_players: "Il n’y a pas encore assez de joueurs.",
    match_under_way: "Attendez la fin de la partie.",
    no_free_seat: "Toutes les places sont prises.",
    no_spectators: "Ce jeu n’a pas de spectateurs.",
    no_bots: "Ce jeu n’a pas de robots.",
    no_match: "Cette partie est terminée.",
    no_reissue: "Dans ce jeu, une place ne change pas de mains.",
    member_not_found: "Ce joueur n’est plus dans le salon.",
    held_a_seat: "Ce joueur a déjà vu la partie depuis une autre place.",
    seat_changing: "Cette place est déjà en train de changer de mains.",
    cannot_claim: "L’hôte n’est pas absent depuis assez longtemps.",
    invalid_seats: "Le salon ne peut pas avoir ce nombre de places.",
    invalid_settings: "Le jeu n’accepte pas ces réglages.",
  },
});

export const lobby = connect(LobbyServiceDefinition, refusals);

export const roomPath = (code: string): string => `/room/${code}`;

/** A party's address names all its members, so it is the same for each of them. */
export const partyPath = (game: string, partyIds: readonly string[]): string =>
  `/queue/${game}/with/${partyIds.toSorted().join(".")}`;
