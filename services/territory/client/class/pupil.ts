import { PupilServiceDefinition } from "@orrery/protocol/territory/v1/pupil";
import { connect, defineMessages } from "#kit";

const refusals = defineMessages({
  en: {
    pin_not_found: "No hunt has this PIN. Check the digits with your teacher.",
    too_many_guesses:
      "This PIN did not work, and too many wrong ones came from this network. Check it, or scan the QR code.",
    world_not_found: "There is no such hunt here. Check the link.",
    world_closed: "This hunt is closed for now.",
    removed_from_world: "This hunt’s organiser has removed you from it.",
    place_moved: "Your place in this hunt has moved to another device. Your teacher can give it back to this one.",
    invalid_name: "Type a name of up to 60 characters.",
    name_taken:
      "Somebody has already joined under this name. If that was you, ask your teacher to give your place back. If not, add your surname.",
    name_ambiguous: "Several pupils have that name. Type your first name and your surname.",
    name_not_listed: "That name is not on the class list. Check its spelling.",
    has_place:
      "Somebody has already played this hunt on this account. If it was you, your teacher can join your two places. If not, open this page in a private window.",
  },
  fr: {
    pin_not_found: "Aucune chasse n’a ce PIN. Vérifiez les chiffres avec votre professeur.",
    too_many_guesses:
      "Ce PIN n’a pas marché, et ce réseau en a envoyé trop de faux. Vérifiez-le, ou scannez le code QR.",
    world_not_found: "Cette chasse n’existe pas ici. Vérifiez le lien.",
    world_closed: "Cette chasse est fermée pour le moment.",
    removed_from_world: "Vous ne pouvez plus jouer dans cette chasse.",
    place_moved:
      "Votre place dans cette chasse est passée sur un autre appareil. Votre professeur peut la remettre ici.",
    invalid_name: "Saisissez un nom de 60 caractères au plus.",
    name_taken:
      "Quelqu’un est déjà là sous ce nom. Si c’était vous, demandez votre place à votre professeur. Sinon, ajoutez votre nom de famille.",
    name_ambiguous: "Plusieurs élèves portent ce nom. Saisissez votre prénom et votre nom de famille.",
    name_not_listed: "Ce nom n’est pas dans la liste de la classe. Vérifiez son orthographe.",
    has_place:
      "Ce compte a déjà joué à cette chasse. Si c’était vous, votre professeur peut réunir vos deux places. Sinon, ouvrez cette page en navigation privée.",
  },
});

export const pupil = connect(PupilServiceDefinition, refusals);
