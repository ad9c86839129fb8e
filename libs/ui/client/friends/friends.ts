import { type Friend, FriendsServiceDefinition } from "@orrery/protocol/lobby/v1/friends";
import { RecordsServiceDefinition } from "@orrery/protocol/lobby/v1/records";
import { connect, defineMessages } from "#kit";

export const refusals = defineMessages({
  en: {
    friends_off: "Friends are turned off on this server.",
    friend_code_not_found: "Nobody has this code. Check it, or ask for a new link.",
    invalid_player: "That is your own code. Give it to a friend.",
    not_met: "Ask this player for their friend code.",
    player_blocked: "You have blocked this player. Unblock them first.",
    too_many_friends: "Your list of friends and requests is full. Remove one first.",
    too_many_askers: "Too many people have asked this player. Give them your code instead.",
    too_many_blocks: "Your list of blocked players is full. Unblock one first.",
    not_friends: "You are no longer friends.",
    already_in_room: "They are already in this room.",
    invited_too_often: "You have invited them a lot. Give them a few minutes.",
    room_not_found: "You are no longer in this room.",
    room_closed: "This room has closed.",
  },
  fr: {
    friends_off: "Les amis sont désactivés sur ce serveur.",
    friend_code_not_found: "Personne n’a ce code. Vérifiez-le, ou demandez un nouveau lien.",
    invalid_player: "C’est votre propre code. Donnez-le à un ami.",
    not_met: "Demandez son code ami à ce joueur.",
    player_blocked: "Vous avez bloqué ce joueur. Débloquez-le d’abord.",
    too_many_friends: "Votre liste d’amis et de demandes est pleine. Retirez-en un d’abord.",
    too_many_askers: "Ce joueur a trop de demandes. Donnez-lui plutôt votre code.",
    too_many_blocks: "Votre liste de joueurs bloqués est pleine. Débloquez-en un d’abord.",
    not_friends: "Vous n’êtes plus amis.",
    already_in_room: "Cette personne est déjà dans le salon.",
    invited_too_often: "Cela fait beaucoup d’invitations. Attendez quelques minutes.",
    room_not_found: "Vous n’êtes plus dans ce salon.",
    room_closed: "Ce salon est fermé.",
  },
});

export const friends = connect(FriendsServiceDefinition, refusals);
export const records = connect(RecordsServiceDefinition);

export const onlineFirst = (list: readonly Friend[]): Friend[] =>
  list.toSorted((one, other) => Number(other.isOnline) - Number(one.isOnline));
