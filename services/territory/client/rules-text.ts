import { CellState } from "@orrery/protocol/territory/v1/play";
import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    goal: "Explore the map",
    primer: {
      captain: "Pass a cell’s quiz or game, and the cells around it open.",
      queen: "Find three fragments, and they lead you to a treasure.",
      sentinel: "Failing costs nothing. I have checked.",
      gleaner: "Bring friends! Everyone wins more.",
    },
    signs: "Signs on the map",
    goalText:
      "Every cell holds a quiz or a mini-game. Pass it, and the cells around it open. A cell never closes again.",
    states: {
      [CellState.UNSEEN]: "Still in the night. Complete a neighbour to open it.",
      [CellState.AVAILABLE]: "Ready to play.",
      [CellState.COMPLETED]: "You passed its challenge.",
      [CellState.MASTERED]: "You reached its mastery score.",
    },
    islands:
      "A dotted line is a ferry: it makes neighbours of two cells across the water. You never need to be there in person.",
    quiz: "Pass the quiz",
    quizText: [
      "Choose Easy, Normal or Hard. Harder means more questions, less time and more points.",
      "Answer before the dial empties. The clock rests between questions.",
      "Quick answers, streaks of right answers and a perfect run each add a bonus.",
      "A perfect run on Normal always masters a cell. Easy never does.",
      "Completed cells raise your level, and each level takes a little time off the clock.",
    ],
    games: "Play the mini-games",
    gamesText: [
      "Spirit Maze: tilt to gather every orb while spirits chase you.",
      "Sentinel Gaze: advance while the sentinel looks away, and freeze when it turns. Three strikes and you are out.",
      "Cosmic Collector: tilt to move and aim, collect what falls, and shake for a special.",
      "Each also plays by touch and by keyboard, and grows harder with your level.",
    ],
    story: "Follow the story",
    storyText: [
      "Completed cells open the next chapter, and its regions. Tap a locked cell to see what it needs.",
      "Each artifact is broken into three fragments. Pass a cell that hides one to find it.",
      "Three fragments open a treasure site. Pass it, and the artifact’s power is yours in that world.",
      "Some cells get a new challenge from time to time. Your old best stays in your history.",
      "Rankings and skill ranks count best scores, and each question once, so repetition gains nothing.",
    ],
    team: "Play as a team",
    teamText: [
      "Choose “As a team” on a cell, and share the room’s code. Everyone then plays the same challenge.",
      "A question counts for the team if anyone gets it right, and your runs in a mini-game add up.",
      "Help a friend who is playing: give them more time, or a life. It costs you nothing.",
      "You keep your own points, and gain 10% for each friend who gets halfway, up to 50%.",
      "If the team passes, the cell is completed for each member who had it open. Mastery stays personal.",
    ],
    offline: "Play offline",
    offlineText: [
      "The cells around you are downloaded as you explore, and play without a signal.",
      "Results wait on your device and count once you are back. Meanwhile the next cells open on trust.",
      "An offline quiz is marked on your return, with no speed bonus.",
    ],
    coins: "Earn coins",
    coinsText: [
      "A pass pays one coin for each point. Failing costs nothing, and you can try again at once.",
      "A mini-game pays in full each time. Questions that you have passed before, on any cell or in any team, pay only what you gain over your best.",
      "Achievements, such as your first mastery or an artifact, each pay a bonus.",
      "What you earn in all games counts towards one daily cap. Your wallet shows what is left.",
    ],
    keys: "With a keyboard",
    keysText:
      "On the map, the arrow keys move, Enter plays a cell, and plus and minus zoom. In a quiz, press an answer’s letter or number.",
  },
  fr: {
    goal: "Explorez la carte",
    primer: {
      captain: "Réussissez le quiz ou le jeu d’une case, et ses voisines s’ouvrent.",
      queen: "Trouvez trois fragments : ils mènent à un trésor.",
      sentinel: "Un échec ne coûte rien. J’ai vérifié.",
      gleaner: "Venez entre amis ! Tout le monde y gagne.",
    },
    signs: "Les signes de la carte",
    goalText:
      "Chaque case cache un quiz ou un mini-jeu. Réussissez-le, et ses voisines s’ouvrent. Une case ne se referme jamais.",
    states: {
      [CellState.UNSEEN]: "Encore dans la nuit. Réussissez une voisine pour l’ouvrir.",
      [CellState.AVAILABLE]: "Prête à jouer.",
      [CellState.COMPLETED]: "Vous avez réussi son défi.",
      [CellState.MASTERED]: "Vous avez atteint son score de maîtrise.",
    },
    islands:
      "Une ligne pointillée est un bac : il rend voisines deux cases séparées par l’eau. Inutile d’être sur place pour jouer.",
    quiz: "Réussissez le quiz",
    quizText: [
      "Choisissez Facile, Normal ou Difficile : plus de questions, moins de temps, plus de points.",
      "Répondez avant que le cadran se vide. Le temps s’arrête entre deux questions.",
      "La rapidité, les séries de bonnes réponses et le sans-faute donnent chacun un bonus.",
      "Un sans-faute en Normal suffit toujours à maîtriser une case. En Facile, jamais.",
      "Les cases réussies font monter votre niveau, et chaque niveau raccourcit un peu le temps.",
    ],
    games: "Jouez aux mini-jeux",
    gamesText: [
      "Labyrinthe des esprits : inclinez pour ramasser chaque orbe, en fuyant les esprits.",
      "Regard de la sentinelle : avancez quand elle regarde ailleurs, figez-vous quand elle se retourne. Trois fautes, et c’est perdu.",
      "Collecteur cosmique : inclinez pour bouger et viser, ramassez ce qui tombe, secouez pour un coup spécial.",
      "Chacun se joue aussi au doigt et au clavier, et se corse avec votre niveau.",
    ],
    story: "Suivez le récit",
    storyText: [
      "Les cases réussies ouvrent le chapitre suivant, et ses régions. Touchez une case verrouillée pour savoir ce qu’elle demande.",
      "Chaque artefact est brisé en trois fragments. Réussissez la case qui en cache un pour le trouver.",
      "Trois fragments ouvrent le site d’un trésor. Réussissez-le, et le pouvoir de l’artefact est à vous dans ce monde.",
      "Certaines cases changent parfois de défi. Votre ancien record reste dans votre historique.",
      "Classements et rangs comptent chaque question une fois, et les meilleurs scores : répéter un score ne rapporte rien.",
    ],
    team: "Jouez en équipe",
    teamText: [
      "Choisissez « En équipe » sur une case, et partagez le code du salon. Tout le monde joue alors le même défi.",
      "Une question compte pour l’équipe dès que quelqu’un la réussit, et vos parties de mini-jeu s’additionnent.",
      "Aidez un ami qui joue : donnez-lui du temps, ou une vie. Cela ne vous coûte rien.",
      "Vous gardez vos points, et gagnez 10 % de plus par ami arrivé à mi-chemin, jusqu’à 50 %.",
      "Si l’équipe réussit, la case l’est pour chaque membre qui l’avait ouverte. La maîtrise reste personnelle.",
    ],
    offline: "Jouez hors ligne",
    offlineText: [
      "Les cases qui vous entourent se téléchargent au fil de l’exploration, et se jouent sans réseau.",
      "Les résultats attendent sur l’appareil et comptent à votre retour. D’ici là, les cases voisines s’ouvrent à l’essai.",
      "Un quiz hors ligne est corrigé à votre retour, sans bonus de rapidité.",
    ],
    coins: "Gagnez des pièces",
    coinsText: [
      "Une réussite rapporte une pièce par point. Un échec ne coûte rien, et vous pouvez réessayer aussitôt.",
      "Un mini-jeu est payé en entier chaque fois. Des questions déjà réussies, sur toute case ou en équipe, ne rapportent que ce qui dépasse votre record.",
      "Les succès, comme une première maîtrise ou un artefact, donnent chacun un bonus.",
      "Les gains de tous les jeux comptent dans un même plafond quotidien. Votre bourse indique ce qui reste.",
    ],
    keys: "Au clavier",
    keysText:
      "Sur la carte, les flèches déplacent, Entrée joue une case, plus et moins zooment. Dans un quiz, tapez la lettre ou le numéro d’une réponse.",
  },
});
