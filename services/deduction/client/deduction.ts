import { DeductionServiceDefinition } from "@orrery/protocol/deduction/v1/deduction";
import { chatRefusals } from "#chat";
import { connect, defineMessages } from "#kit";

const own = defineMessages({
  en: {
    already_a_bot: "A bot already plays this seat.",
    already_seated: "That player has already had a seat in this match.",
    cannot_act: "You are out of play.",
    chat_closed: "You cannot write here now.",
    invalid_action: "That choice is no longer possible.",
    invalid_combination: "Those choices cannot be made together.",
    invalid_extension: "This step cannot last any longer.",
    invalid_statement: "That phrase is incomplete.",
    invalid_table: "The deck does not fit this table. The settings say why.",
    match_not_found: "There is no such match.",
    match_over: "The match is over.",
    match_paused: "The host has paused the match.",
    not_by_night: "A night cannot be extended or cut short.",
    not_host: "Only the host can do that.",
    not_paused: "The match is not paused.",
    not_seated: "You have no seat in this match.",
    power_unavailable: "You cannot do that now.",
    step_closed: "Too late: that step has closed.",
    too_many_choices: "You have changed your mind too often. Your last choice stands.",
    too_many_phrases: "You have used your set phrases for this step.",
    too_many_seat_changes: "Seats have changed hands too often in this match.",
  },
  fr: {
    already_a_bot: "Un robot joue déjà à cette place.",
    already_seated: "Cette personne a déjà eu une place dans cette partie.",
    cannot_act: "Vous êtes hors jeu.",
    chat_closed: "Vous ne pouvez pas écrire ici pour le moment.",
    invalid_action: "Ce choix n’est plus possible.",
    invalid_combination: "Ces choix sont incompatibles.",
    invalid_extension: "Cette étape ne peut pas durer davantage.",
    invalid_statement: "Cette phrase est incomplète.",
    invalid_table: "Le paquet ne convient pas à cette table. Les réglages disent pourquoi.",
    match_not_found: "Cette partie n’existe pas.",
    match_over: "La partie est terminée.",
    match_paused: "L’hôte a mis la partie en pause.",
    not_by_night: "Une nuit ne peut être ni prolongée ni écourtée.",
    not_host: "Seul l’hôte peut faire cela.",
    not_paused: "La partie n’est pas en pause.",
    not_seated: "Vous n’avez pas de place dans cette partie.",
    power_unavailable: "Vous ne pouvez pas faire cela maintenant.",
    step_closed: "Trop tard : cette étape est close.",
    too_many_choices: "Vous avez trop souvent changé d’avis. Votre dernier choix compte.",
    too_many_phrases: "Vous avez épuisé vos phrases types pour cette étape.",
    too_many_seat_changes: "Les places ont trop souvent changé de mains dans cette partie.",
  },
});

/** Copied as getters, so that they still follow the language. */
export const refusals: Readonly<Record<string, string>> = Object.defineProperties(
  {},
  { ...Object.getOwnPropertyDescriptors(chatRefusals), ...Object.getOwnPropertyDescriptors(own) },
);

export const deduction = connect(DeductionServiceDefinition, refusals);
