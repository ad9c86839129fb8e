import { RunesServiceDefinition } from "@orrery/protocol/runes/v1/runes";
import { connect, defineMessages } from "#kit";

export const refusals = defineMessages({
  en: {
    match_not_found: "You have no seat in this match.",
    sandbox_not_found: "That sandbox is gone. Open a new one.",
    sandbox_full: "This sandbox is full. Open a new one.",
    wrong_turn: "Too late: that turn has been played.",
    match_over: "The match is over.",
    eliminated: "You are out of this match.",
    too_many_changes: "You have changed your mind too often. Your last choice stands.",
    rooted: "You are pinned, and cannot step this turn.",
    step_blocked: "Something is in the way of that step.",
    spell_not_found: "That spell is not in this book.",
    invalid_target: "A rune cannot lie there.",
    out_of_range: "That cell is out of range.",
    not_enough_flowers: "Too few flowers are in bloom for that spell.",
    rune_full: "That rune can hold no more.",
    invalid_seats: "A match takes two to four players.",
    invalid_settings: "An arena is 9 to 32 cells across, and a turn lasts 5 to 120 seconds.",
  },
  fr: {
    match_not_found: "Vous n’avez pas de place dans cette partie.",
    sandbox_not_found: "Ce bac à sable n’existe plus. Ouvrez-en un autre.",
    sandbox_full: "Ce bac à sable est plein. Ouvrez-en un autre.",
    wrong_turn: "Trop tard : ce tour est déjà joué.",
    match_over: "La partie est terminée.",
    eliminated: "Vous n’êtes plus en lice.",
    too_many_changes: "Vous avez trop souvent changé d’avis. Votre dernier choix est retenu.",
    rooted: "Le givre vous immobilise ce tour-ci.",
    step_blocked: "Quelque chose barre ce pas.",
    spell_not_found: "Ce sort n’est pas dans ce grimoire.",
    invalid_target: "Une rune ne peut pas se poser là.",
    out_of_range: "Cette case est hors de portée.",
    not_enough_flowers: "Il manque des fleurs écloses pour ce sort.",
    rune_full: "Cette rune est saturée.",
    invalid_seats: "Une partie se joue de deux à quatre.",
    invalid_settings: "Une arène fait de 9 à 32 cases de côté, et un tour dure de 5 à 120 secondes.",
  },
});

export const runes = connect(RunesServiceDefinition, refusals);
