import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    intro:
      "A game of hidden roles for 6 to 24 players or bots, with no moderator. It is not the usual werewolf game: the Hunter shoots at night, the town has districts, and a third camp recruits in secret.",
    legend:
      "The roles, camps, districts and steps come from the original Lycantyr. Where it is silent we made a ruling, marked like this:",
    ours: "Our ruling",
    camps: "Three camps",
    roles: "The roles",
    motions: "The motions",
    motionsOurs:
      "The names, Adjournment’s second lynch and Quorum’s 85% are original. The other effects are ours, and each motion passes once.",
    pictures: "Icons by the authors of",
    licence: "under",
    sections: [
      {
        title: "Winning",
        original:
          "The Village must remove every wolf and the Sect Leader. The Wolves must reach parity. The Sect must convert enough players, or remove its threats.",
        ours: "The Sect needs its Leader and more than half of the living, or half with no wolf left. It is checked first, then the Wolves, then the Village. The whole camp wins, living or dead. Three days and nights with no death or change of camp are a draw.",
      },
      {
        title: "Names, pseudos and districts",
        original:
          "Each player has a name and a pseudo, and lives in one of five districts: the Town Hall, the Inn, the Church, the Market or the Mill. The dead show their whole card.",
        ours: "Names and districts are public. Pseudos are secret, and half of those listed are nobody’s. Everyone knows the roles in play and the size of each camp, but not which role is in which camp: the standard deck draws that by lot for each game.",
      },
      {
        title: "The night",
        original:
          "First come the actions: the pack attacks, and most powers are used. Then, before dawn, a Witch may heal and the Wolf Voodoo may corrupt. A lone Guard in the attacked district saves the victim, and dies with a wolf. Two Guards, or an armed one, kill a wolf and live.",
        ours: "Those with nothing to do name a suspect, so that everyone taps. Barricades come first, and only the pack is stopped by Guards. What you learn arrives at dawn. A wound or a paralysis lasts the coming day and the night after it.",
      },
      {
        title: "The day",
        original: "The village elects a Mayor, then votes on a lynch, each in up to two rounds. Twilight ends the day.",
        ours: "There is an election whenever no Mayor lives. Ballots are secret and totals public. More than half of the ballots wins round 1; otherwise the top two go on. A last tie is settled by lot in an election and by the Mayor in a lynch. A step ends when all are ready or time runs out. Whoever lets a vote’s time run out is no longer waited for, until they vote again. A step in which the deck lets nobody act is skipped.",
      },
      {
        title: "The Sect",
        original: "Its Leader sacrifices, and gives two occult tokens a night. Two tokens convert a player.",
        ours: "You never know that you hold a token. Wolves and the blessed are immune. Only the Leader knows the members. If he dies, they return to the Village.",
      },
      {
        title: "The chats",
        original: "The wolves share a chat.",
        ours: "The living speak in the square by day, and in the tavern at any time under any pseudo. The Sect has an unsigned chat, and the dead have their own. The end opens them all. Bots understand only set phrases: use Speak to claim a role, ask, accuse or answer. They count the claims against the deck, and follow no accusation that has no reason.",
      },
    ],
    rulings: {
      LOUP_GAROU: "A vote names a player, and so their district. A tie is settled by lot.",
      SORCIERE: "She sees who is dying but not why, and may heal herself. The paralysed look like a dead Villager.",
      CHASSEUR: "The table limits the shots. A Repentant still shoots.",
      FORGERON: "Not himself, nor the same player two nights running.",
      PETITE_FILLE: "One hint a day. The lone wolf kills on even nights, and votes by day.",
      VAUDOU: "The table limits corruptions. The blessed and the Leader are spared but not corrupted.",
      MUSICIENNE: "Once a game. The lovers know each other and keep their camps.",
      ENQUETEUR: "One inquiry a night. A Forger does not inquire, and borrows another player’s pseudo.",
      VAGABOND: "He learns the roles, but not who has which. While away, he cannot be found at home.",
      GARDE: "The wolf who dies is drawn by lot. A Wolf Guard on patrol does not vote with the pack.",
      GUETTEUR: "Anonymous, once a day, within the table’s limit. A Repentant’s camp stays hidden.",
      POLITICIEN: "One extra ballot in each round. A tie between motions carries none.",
      PRETRE: "The blessed lose their tokens. A past conversion stays.",
      MAIRE: "An office on top of a role. Its two uses pass to the next Mayor.",
      MENEUR: "On most tables he sacrifices only on even nights, instead of giving tokens.",
      OCCULTISTE: "A converted Villager becomes an Occultist.",
      CRIEUR: "One time in two, if no Crier lives. Without him, no cause of death is told but a lynch.",
    },
  },
  fr: {
    intro:
      "Un jeu de rôles cachés pour 6 à 24 joueurs ou robots, sans maître du jeu. Ce n’est pas le loup-garou habituel : le Chasseur tire la nuit, le bourg a des quartiers, et un troisième camp recrute en secret.",
    legend:
      "Les rôles, les camps, les quartiers et les étapes viennent du Lycantyr d’origine. Là où il ne dit rien, nous avons tranché, et le signalons ainsi :",
    ours: "Notre règle",
    camps: "Trois camps",
    roles: "Les rôles",
    motions: "Les motions",
    motionsOurs:
      "Les noms, le second lynchage de l’Ajournement et les 85 % du Quorum sont d’origine. Les autres effets sont de nous, et chaque motion ne passe qu’une fois.",
    pictures: "Icônes des auteurs de",
    licence: "sous licence",
    sections: [
      {
        title: "Gagner",
        original:
          "Le Village doit éliminer tous les loups et le Meneur de secte. Les Loups doivent atteindre la parité. La Secte doit convertir assez de joueurs, ou écarter ses menaces.",
        ours: "Il faut à la Secte son Meneur et plus de la moitié des vivants, ou la moitié sans plus aucun loup. On la vérifie d’abord, puis les Loups, puis le Village. Tout le camp gagne, morts compris. Trois jours et trois nuits sans mort ni changement de camp font une partie nulle.",
      },
      {
        title: "Noms, pseudos et quartiers",
        original:
          "Chacun a un nom et un pseudo, et habite l’un des cinq quartiers : l’Hôtel de ville, l’Auberge, l’Église, le Marché ou le Moulin. Les morts montrent toute leur carte.",
        ours: "Noms et quartiers sont publics. Les pseudos sont secrets, et la moitié de la liste n’est à personne. Tous connaissent les rôles en jeu et la taille de chaque camp, mais pas le camp de chaque rôle : le paquet classique le tire au sort à chaque partie.",
      },
      {
        title: "La nuit",
        original:
          "D’abord les actions : la meute attaque, et la plupart des pouvoirs agissent. Puis, avant l’aube, une Sorcière peut soigner et le Vaudou loup corrompre. Un Garde seul dans le quartier attaqué sauve la victime et meurt avec un loup. Deux Gardes, ou un Garde armé, tuent un loup et survivent.",
        ours: "Qui n’a rien à faire désigne un suspect, pour que tous touchent leur écran. Les barricades passent en premier, et les Gardes n’arrêtent que la meute. Ce que vous apprenez arrive à l’aube. Blessure et paralysie durent le jour qui vient et la nuit suivante.",
      },
      {
        title: "Le jour",
        original:
          "Le village élit un Maire, puis vote un lynchage, chaque fois en deux tours au plus. Le crépuscule clôt la journée.",
        ours: "On élit dès qu’aucun Maire n’est en vie. Les bulletins sont secrets, les totaux publics. Plus de la moitié des voix l’emporte au premier tour ; sinon les deux premiers restent. Une dernière égalité se règle par le sort pour l’élection, par le Maire pour le lynchage. Une étape finit quand tous sont prêts, ou à la fin du temps. Qui laisse s’écouler tout un vote n’est plus attendu, jusqu’à son prochain vote. Une étape où le paquet ne laisse personne agir est sautée.",
      },
      {
        title: "La Secte",
        original: "Son Meneur sacrifie, et donne deux jetons occultes par nuit. Deux jetons convertissent un joueur.",
        ours: "Vous ignorez toujours que vous avez un jeton. Les loups et les bénis y sont insensibles. Seul le Meneur connaît les membres. S’il meurt, ils reviennent au Village.",
      },
      {
        title: "Les discussions",
        original: "Les loups ont leur discussion.",
        ours: "Les vivants parlent sur la place le jour, et à la taverne à toute heure, sous n’importe quel pseudo. La Secte a une discussion sans signature, les morts ont la leur. La fin les ouvre toutes. Les robots ne comprennent que les phrases types : touchez Parler pour annoncer un rôle, interroger, accuser ou répondre. Ils comparent les annonces au paquet, et ne suivent aucune accusation sans raison.",
      },
    ],
    rulings: {
      LOUP_GAROU: "Un vote désigne un joueur, et donc son quartier. Le sort tranche les égalités.",
      SORCIERE:
        "Elle voit qui agonise, sans savoir pourquoi, et peut se soigner. Un paralysé passe pour un Villageois mort.",
      CHASSEUR: "La table limite les tirs. Un Repenti tire encore.",
      FORGERON: "Ni lui-même, ni le même joueur deux nuits de suite.",
      PETITE_FILLE: "Un indice par jour. La louve solitaire tue les nuits paires, et vote le jour.",
      VAUDOU: "La table limite les corruptions. Les bénis et le Meneur sont épargnés sans être corrompus.",
      MUSICIENNE: "Une fois par partie. Les amoureux se connaissent et gardent leur camp.",
      ENQUETEUR: "Une enquête par nuit. Un Faussaire n’enquête pas, et emprunte le pseudo d’un autre joueur.",
      VAGABOND: "Il apprend les rôles, sans savoir qui a lequel. Sorti, il est introuvable chez lui.",
      GARDE: "Le loup qui meurt est tiré au sort. Un Garde loup en patrouille ne vote pas avec la meute.",
      GUETTEUR: "Anonyme, une fois par jour, dans la limite de la table. Le camp d’un Repenti reste caché.",
      POLITICIEN: "Un bulletin de plus à chaque tour. En cas d’égalité, aucune motion ne passe.",
      PRETRE: "Les bénis perdent leurs jetons. Une conversion passée demeure.",
      MAIRE: "Une charge en plus d’un rôle. Ses deux usages passent au Maire suivant.",
      MENEUR: "À la plupart des tables, il ne sacrifie que les nuits paires, au lieu de donner des jetons.",
      OCCULTISTE: "Un Villageois converti devient Occultiste.",
      CRIEUR: "Une fois sur deux, si aucun Crieur ne vit. Sans lui, seule la mort par lynchage est expliquée.",
    },
  },
});
