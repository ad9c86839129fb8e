import { defineMessages, plural } from "#kit";

export const t = defineMessages({
  en: {
    tableScreen: "A laptop or a television can narrate the game: join this room on it and choose “Just watch”.",
    ownDeck:
      "Only whoever built this deck knows the camp of each role. The end of a match shows them all, so change some before playing it again.",
    whatRolesDo: "What these roles can do",
    deck: "Deck",
    decks: { "first-game": "First game", standard: "Standard", custom: "Our own" },
    deckAbout: {
      "first-game": "A few simple roles. It follows the number of players.",
      standard:
        "Many roles, and the Sect from twelve players. Which roles hide a wolf is drawn by lot. It follows the number of players.",
      custom: "One card for each player. Touch a role to read what it does.",
    },
    preview: "Show the deck for",
    players: (count: number) => plural(count, "player"),
    cards: (count: number, seats: number) => `${plural(count, "card")} for ${plural(seats, "player")}`,
    valid: "This deck can be played.",
    add: (role: string) => `Add: ${role}`,
    remove: (role: string) => `Remove: ${role}`,
    pace: "Pace",
    paces: {
      quick: "Quick",
      standard: "Normal",
      relaxed: "Relaxed",
      daily: "A day per step",
      custom: "Own timers",
    } as Record<string, string>,
    paceAbout: (night: string, lynch: string) =>
      `Up to ${night} to act at night and ${lynch} to debate. A step ends sooner when all are ready.`,
    timers: "Set each timer",
    secondRound: "A second round",
    limits: "Limits on powers",
    limitNames: {
      reveal: "Watcher’s reveals",
      corrupt: "Wolf Voodoo’s corruptions",
      shoot: "Hunter’s shots",
      sacrifice: "Leader’s sacrifices",
    },
    limit: (uses: number, evenOnly: boolean): string =>
      [uses > 0 && `${uses} a game`, evenOnly && "even days or nights only"].filter(Boolean).join(", ") || "no limit",
    sacrificeReplacesTokens: "A sacrifice replaces that night’s tokens",
    falseRepenti: "The Wolf Hunter may pose as Repentant",
    problems: {
      tooFew: (limit: number) => `Lycantyr needs at least ${limit} players or bots.`,
      tooMany: (limit: number) => `Lycantyr seats at most ${limit}.`,
      size: (found: number, limit: number) =>
        found < limit
          ? `Add ${plural(limit - found, "card")}: each player needs one.`
          : `Remove ${plural(found - limit, "card")}, or seat more players.`,
      notDealt: (role: string) => `${role} is gained in play, never dealt.`,
      noWolf: "Add at least one wolf.",
      camp: (camp: string, limit: number) =>
        `The ${camp} must start below half of the table: ${plural(limit, "card")} at most.`,
      copies: (role: string, limit: number) => `${role}: ${plural(limit, "card")} at most.`,
      missing: (role: string, needs: string) => `${role} cannot be dealt without a ${needs}.`,
      preset: "Choose one of the decks.",
      timer: "A step lasts from 10 seconds to a day.",
      uses: (limit: number) => `A limit is ${limit} uses at most.`,
    },
  },
  fr: {
    tableScreen:
      "Un ordinateur ou une télévision peut raconter la partie : rejoignez-y ce salon et choisissez « Regarder seulement ».",
    ownDeck:
      "Seule la personne qui a composé ce paquet connaît le camp de chaque rôle. La fin d’une partie les montre tous : changez-en avant de le rejouer.",
    whatRolesDo: "Ce que font ces rôles",
    deck: "Paquet",
    decks: { "first-game": "Première partie", standard: "Classique", custom: "Sur mesure" },
    deckAbout: {
      "first-game": "Quelques rôles simples. Il s’adapte au nombre de joueurs.",
      standard:
        "De nombreux rôles, et la Secte dès douze joueurs. Le sort décide quels rôles cachent un loup. Il s’adapte au nombre de joueurs.",
      custom: "Une carte par joueur. Touchez un rôle pour lire ce qu’il fait.",
    },
    preview: "Voir le paquet pour",
    players: (count) => plural(count, "joueur"),
    cards: (count, seats) => `${plural(count, "carte")} pour ${plural(seats, "joueur")}`,
    valid: "Ce paquet est jouable.",
    add: (role) => `Ajouter : ${role}`,
    remove: (role) => `Retirer : ${role}`,
    pace: "Rythme",
    paces: {
      quick: "Rapide",
      standard: "Normal",
      relaxed: "Détendu",
      daily: "1 jour par étape",
      custom: "Durées sur mesure",
    },
    paceAbout: (night, lynch) =>
      `Jusqu’à ${night} pour agir la nuit et ${lynch} pour débattre. Une étape finit plus tôt si tous sont prêts.`,
    timers: "Régler chaque durée",
    secondRound: "Un second tour",
    limits: "Limites des pouvoirs",
    limitNames: {
      reveal: "Révélations du Guetteur",
      corrupt: "Corruptions du Vaudou loup",
      shoot: "Tirs du Chasseur",
      sacrifice: "Sacrifices du Meneur",
    },
    limit: (uses, evenOnly) =>
      [uses > 0 && `${uses} par partie`, evenOnly && "jours ou nuits pairs"].filter(Boolean).join(", ") ||
      "sans limite",
    sacrificeReplacesTokens: "Un sacrifice remplace les jetons de la nuit",
    falseRepenti: "Le Chasseur loup peut se faire passer pour Repenti",
    problems: {
      tooFew: (limit) => `Lycantyr demande au moins ${limit} joueurs ou robots.`,
      tooMany: (limit) => `Lycantyr compte ${limit} places au plus.`,
      size: (found, limit) =>
        found < limit
          ? `Ajoutez ${plural(limit - found, "carte")} : il en faut une par joueur.`
          : `Retirez ${plural(found - limit, "carte")}, ou ajoutez des joueurs.`,
      notDealt: (role) => `Le rôle ${role} s’obtient en jeu et ne se distribue pas.`,
      noWolf: "Ajoutez au moins un loup.",
      camp: (camp, limit) =>
        `Le camp ${camp} doit rester sous la moitié de la table : ${plural(limit, "carte")} au plus.`,
      copies: (role, limit) => `${role} : ${plural(limit, "carte")} au plus.`,
      missing: (role, needs) => `Le rôle ${role} ne va pas sans un ${needs}.`,
      preset: "Choisissez l’un des paquets.",
      timer: "Une étape dure de 10 secondes à un jour.",
      uses: (limit) => `Une limite est de ${limit} usages au plus.`,
    },
  },
});
