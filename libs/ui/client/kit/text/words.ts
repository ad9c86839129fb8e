import { plural } from "./format.ts";
import { defineMessages } from "./messages.ts";

/** Words that every feature needs. */
export const words = defineMessages({
  en: {
    aborted: "A fault in the game stopped this match. Nobody wins or loses.",
    back: "Back",
    cancel: "Cancel",
    close: "Close",
    home: "Home",
    loading: "Loading…",
    play: "Play",
    retry: "Try again",
    rules: "How to play",
    save: "Save",
    showPassword: "Show the password",
    waitingForServer: "Waiting for the server…",
    coins: (count: number) => plural(count, "coin"),
    timeLeft: (time: string) => `Time left: ${time}`,
  },
  fr: {
    aborted: "Un défaut du jeu a arrêté cette partie. Personne ne gagne ni ne perd.",
    back: "Retour",
    cancel: "Annuler",
    close: "Fermer",
    home: "Accueil",
    loading: "Chargement…",
    play: "Jouer",
    retry: "Réessayer",
    rules: "Comment jouer",
    save: "Enregistrer",
    showPassword: "Afficher le mot de passe",
    waitingForServer: "En attente du serveur…",
    coins: (count) => plural(count, "pièce"),
    timeLeft: (time) => `Temps restant : ${time}`,
  },
});
