import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { connect, defineMessages } from "#kit";

const refusals = defineMessages({
  en: {
    world_not_found: "There is no such world here. Check the link.",
    cell_not_found: "That cell is no longer on the map.",
    cell_unseen: "Complete a neighbouring cell to open this one.",
    attempt_in_progress: "Finish your current challenge first.",
    attempt_not_found: "That challenge is over.",
    attempt_over: "That challenge is over.",
    question_closed: "Too late: that question has closed.",
    invalid_question: "That question is not open yet.",
    invalid_choice: "That is not one of the answers.",
  },
  fr: {
    world_not_found: "Ce monde n’existe pas ici. Vérifiez le lien.",
    cell_not_found: "Cette case n’est plus sur la carte.",
    cell_unseen: "Réussissez une case voisine pour ouvrir celle-ci.",
    attempt_in_progress: "Terminez d’abord votre défi en cours.",
    attempt_not_found: "Ce défi est terminé.",
    attempt_over: "Ce défi est terminé.",
    question_closed: "Trop tard : cette question est close.",
    invalid_question: "Cette question n’est pas encore ouverte.",
    invalid_choice: "Cette réponse n’est pas proposée.",
  },
});

export const territory = connect(TerritoryServiceDefinition, refusals);
