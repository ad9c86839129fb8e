import { defineMessages, formatList } from "#kit";

export const t = defineMessages({
  en: {
    turn: (turn: number) => `Turn ${turn}`,
    yourMove: "Your move",
    waitingFor: (names: string[]) => `Waiting for ${formatList(names)}`,
    players: "Players",
    you: "You",
    toMove: "To move",
    winner: "Winner",
    victory: "You win!",
    draw: "Nobody wins",
    wonBy: (names: string[]) => `${formatList(names)} ${names.length > 1 ? "win" : "wins"}`,
    wonIdly: "You made no move of your own, so this win pays no coins.",
    timeOut: "If your time runs out, a bot makes the move for you.",
    turnLength: "Seconds for a turn",
    seconds: (seconds: number) => `${seconds} s a turn`,
  },
  fr: {
    turn: (turn) => `Tour ${turn}`,
    yourMove: "À vous de jouer",
    waitingFor: (names) => `On attend ${formatList(names)}`,
    players: "Joueurs",
    you: "Vous",
    toMove: "Doit jouer",
    winner: "Victoire",
    victory: "Vous gagnez !",
    draw: "Personne ne gagne",
    wonBy: (names) => `${formatList(names)} ${names.length > 1 ? "gagnent" : "gagne"}`,
    wonIdly: "Vous n’avez joué aucun coup vous-même : cette victoire ne rapporte rien.",
    timeOut: "Si votre temps s’écoule, un robot joue le coup à votre place.",
    turnLength: "Secondes par tour",
    seconds: (seconds) => `${seconds} s par tour`,
  },
});

export const refusals = defineMessages({
  en: {
    match_not_found: "You have no seat in this match.",
    match_over: "The match is over.",
    wrong_turn: "Too late: that turn has been played.",
    not_your_turn: "It is not for you to move.",
    invalid_seats: "This game cannot be played with these seats.",
    invalid_settings: "A turn lasts from two seconds to a day.",
  },
  fr: {
    match_not_found: "Vous n’avez pas de place dans cette partie.",
    match_over: "La partie est terminée.",
    wrong_turn: "Trop tard : ce tour est déjà joué.",
    not_your_turn: "Ce n’est pas à vous de jouer.",
    invalid_seats: "Ce jeu ne se joue pas avec ces places.",
    invalid_settings: "Un tour dure de deux secondes à un jour.",
  },
});
