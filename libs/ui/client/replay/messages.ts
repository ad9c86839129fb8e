import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    replay: "Replay",
    replayOf: (game: string) => `Replay: ${game}`,
    watch: "Watch the replay",
    share: "Share the replay",
    whoSees: "Anyone with this link can watch, from every point of view. It shows names, and nothing typed in a chat.",
    withdraw: "Withdraw the links",
    confirmWithdrawal: "Withdraw",
    aboutWithdrawal:
      "Every link to this replay stops working, whoever shared it. Its players can still watch, and share a new one.",
    withdrawn: "The links shared so far are withdrawn.",
    opensAt: "The link opens at",
    thisMove: (move: number) => `Move ${move}`,
    theStart: "The start",
    viewpoint: "Point of view",
    everything: "Everything shown",
    spectator: "As a spectator",
    seenBy: (name: string) => `As ${name}`,
    controls: "Replay controls",
    move: "Move",
    moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
    play: "Play",
    pause: "Pause",
    previous: "Previous move",
    next: "Next move",
    earlier: "Skip back",
    later: "Skip ahead",
    speed: "Speed",
    shortcuts: { PageUp: "Page Up", PageDown: "Page Down", ArrowLeft: "←", ArrowRight: "→", K: "Space or K" },
    takesOver: (name: string, former: string) => `${name} takes the seat of ${former}.`,
    unseen: "Nothing shows from this point of view.",
  },
  fr: {
    replay: "Rediffusion",
    replayOf: (game) => `Rediffusion : ${game}`,
    watch: "Revoir la partie",
    share: "Partager la rediffusion",
    whoSees:
      "Ce lien montre la partie à quiconque, de tous les points de vue, avec les noms mais sans les messages tapés.",
    withdraw: "Retirer les liens",
    confirmWithdrawal: "Retirer",
    aboutWithdrawal:
      "Tous les liens vers cette rediffusion cessent de fonctionner, d’où qu’ils viennent. Ses joueurs peuvent encore la revoir, et en partager un nouveau.",
    withdrawn: "Les liens déjà partagés sont retirés.",
    opensAt: "Le lien s’ouvre",
    thisMove: (move) => `Au coup ${move}`,
    theStart: "Au début",
    viewpoint: "Point de vue",
    everything: "Tout est visible",
    spectator: "Vu du public",
    seenBy: (name) => `Vu par ${name}`,
    controls: "Commandes de la rediffusion",
    move: "Coup",
    moveOf: (move, moves) => `Coup ${move} sur ${moves}`,
    play: "Lecture",
    pause: "Pause",
    previous: "Coup précédent",
    next: "Coup suivant",
    earlier: "Sauter en arrière",
    later: "Sauter en avant",
    speed: "Vitesse",
    shortcuts: { PageUp: "Page préc.", PageDown: "Page suiv.", ArrowLeft: "←", ArrowRight: "→", K: "Espace ou K" },
    takesOver: (name, former) => `${name} prend la place de ${former}.`,
    unseen: "Rien ne se voit de ce point de vue.",
  },
});

export const refusals = defineMessages({
  en: {
    replay_not_found:
      "There is no replay here. A match has one once it is over, and its players can share a link or withdraw it.",
    replay_sealed: "Others can still be playing this same game, so its replay is sealed. Come back tomorrow.",
    replay_too_long: "This match is too long to be replayed.",
  },
  fr: {
    replay_not_found:
      "Aucune rediffusion ici. Une partie en a une dès sa fin, et ses joueurs peuvent en partager le lien ou le retirer.",
    replay_sealed: "D’autres peuvent encore jouer cette même partie : sa rediffusion reste scellée. Revenez demain.",
    replay_too_long: "Cette partie est trop longue pour être rediffusée.",
  },
});
