import { TerritoryServiceDefinition } from "@orrery/protocol/territory/v1/territory";
import { connect, defineMessages } from "#kit";

export const refusals = defineMessages({
  en: {
    world_not_found: "There is no such world here. Check the link.",
    world_closed: "This world’s organiser has closed it for now.",
    removed_from_world: "This world’s organiser has removed you from it.",
    cell_not_found: "That cell is no longer on the map.",
    cell_unseen: "Complete a neighbouring cell to open this one.",
    cell_held: "This cell is still locked.",
    check_in_needed: "Check in at this cell first.",
    rules_changed: "The game was updated while you played.",
    invalid_inputs: "The server could not replay this game.",
    invalid_answers: "The answers do not fit this quiz.",
    ticket_not_found: "The download that it was played from is too old.",
    team_not_found: "You are not in this team.",
    part_over: "Your turn in this team’s challenge is over.",
    attempt_in_progress: "Finish your current challenge first.",
    attempt_not_found: "That challenge is over.",
    attempt_over: "That challenge is over.",
    question_closed: "Too late: that question has closed.",
    invalid_question: "That question is not open yet.",
    invalid_choice: "That is not one of the answers.",
  },
  fr: {
    world_not_found: "Ce monde n’existe pas ici. Vérifiez le lien.",
    world_closed: "Ce monde est fermé pour le moment.",
    removed_from_world: "Vous ne pouvez plus jouer dans ce monde.",
    cell_not_found: "Cette case n’est plus sur la carte.",
    cell_unseen: "Réussissez une case voisine pour ouvrir celle-ci.",
    cell_held: "Cette case est encore verrouillée.",
    check_in_needed: "Pointez d’abord sur cette case.",
    rules_changed: "Le jeu a été mis à jour pendant votre partie.",
    invalid_inputs: "Le serveur n’a pas pu rejouer cette partie.",
    invalid_answers: "Les réponses ne correspondent pas à ce quiz.",
    ticket_not_found: "Le téléchargement qui a servi à jouer est trop ancien.",
    team_not_found: "Vous ne faites pas partie de cette équipe.",
    part_over: "Votre tour dans ce défi d’équipe est terminé.",
    attempt_in_progress: "Terminez d’abord votre défi en cours.",
    attempt_not_found: "Ce défi est terminé.",
    attempt_over: "Ce défi est terminé.",
    question_closed: "Trop tard : cette question est close.",
    invalid_question: "Cette question n’est pas encore ouverte.",
    invalid_choice: "Cette réponse n’est pas proposée.",
  },
});

export const territory = connect(TerritoryServiceDefinition, refusals);
