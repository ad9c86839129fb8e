import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    goal: "Carry your Banner through three acts and defeat the boss of each. Its health lasts for the whole run, and the run ends when it reaches 0.",
    turn: "A turn",
    phases: [
      "Start: your mana refills and you draw five cards. An empty deck takes the shuffled discard pile.",
      "Action: spend mana to play cards and to attack with your seals.",
      "End: press End turn. Your hand goes to the discard pile.",
      "Enemy’s turn: each enemy does what its intent showed.",
    ],
    sections: [
      {
        title: "Seals and mystics",
        points: [
          "A seal stays on the field, in one of six slots: three lanes, each with a front and a back. Summoning onto a full slot replaces its seal.",
          "In attack position, a seal may attack any enemy once a turn, usually for 1 mana, even on the turn it arrives.",
          "In defence position it cannot attack, but no damage gets past it. A seal may switch once a turn, though not after attacking.",
          "A mystic takes effect once. Played mystics and destroyed seals stay in the Shrine until the combat ends.",
          "A card’s base colour is its attribute, and its border is its star. It has one upgrade slot, or two when golden.",
        ],
      },
      {
        title: "Enemies",
        points: [
          "You face at most one Leader and three minions. Defeat them all to win. Some minions flee when their Leader falls.",
          "An attack on a lane hits the front seal, else the back one, else your Banner. Excess damage carries on past a seal in attack position.",
          "A unit wears the mark that it is hit on. Green tags name the marks that your cards beat, and red ones those that they fear.",
          "The figures on the field count every ability that would go off. A die marks one that is left to chance, and gives its least and its most.",
          "Enemies grow stronger on every turn after the tenth. If your Banner falls together with the last enemy, you lose.",
        ],
      },
      {
        title: "The run",
        points: [
          "Choose your path through combats, elites, encounters, rests, treasure and shops. Any reward can be skipped: a lean deck draws its best cards sooner, but may run dry against a boss.",
          "Gold and relics belong to the run. Its score pays coins, unless you abandon it. A victory opens the next difficulty.",
          "Every run adds its score to your renown, which unlocks new cards and relics to start with. The daily run has every card, for everyone.",
          "Every move is saved. Leave when you like, and continue on any device.",
        ],
      },
    ],
    example: (sum: string) => `Damage is rounded once. With advantage and STAB: ${sum}.`,
    terms: "Keywords and statuses",
    controls: "Controls",
    controlsText: "Drag a card or a seal to its target, or tap one and then the other. Tap an enemy to study it.",
    keys: {
      "1 – 9, 0": "Choose a card",
      "← ↑ → ↓, Enter": "Move around the field, and confirm",
      S: "Switch the chosen seal’s position",
      E: "End the turn",
      "D, M, L, G": "Deck, map, log, guardian stars",
      Esc: "Put the card back",
    } as Record<string, string>,
  },
  fr: {
    goal: "Portez votre Bannière à travers trois actes et battez le boss de chacun. Ses PV durent toute l’expédition, qui s’achève s’ils tombent à 0.",
    turn: "Un tour",
    phases: [
      "Début : votre mana se recharge et vous piochez cinq cartes. Une pioche vide reprend la défausse mélangée.",
      "Action : dépensez du mana pour jouer des cartes et attaquer avec vos sceaux.",
      "Fin : appuyez sur Fin du tour. Votre main part à la défausse.",
      "Tour ennemi : chaque ennemi fait ce que son intention annonçait.",
    ],
    sections: [
      {
        title: "Sceaux et mystiques",
        points: [
          "Un sceau reste sur le terrain, dans l’un des six emplacements : trois voies, avec chacune un avant et un arrière. Invoquer sur un emplacement occupé remplace son sceau.",
          "En position d’attaque, un sceau peut attaquer n’importe quel ennemi une fois par tour, en général pour 1 mana, dès son arrivée.",
          "En position de défense, il n’attaque pas, mais aucun dégât ne le traverse. Un sceau peut pivoter une fois par tour, sauf après avoir attaqué.",
          "Une mystique agit une fois. Les mystiques jouées et les sceaux détruits restent au Sanctuaire jusqu’à la fin du combat.",
          "Le fond d’une carte donne son attribut, et sa bordure son astre. Elle a un emplacement d’amélioration, ou deux si elle est dorée.",
        ],
      },
      {
        title: "Les ennemis",
        points: [
          "Vous affrontez au plus un Meneur et trois sbires. Battez-les tous pour gagner. Certains sbires fuient quand leur Meneur tombe.",
          "Une attaque sur une voie frappe le sceau avant, sinon le sceau arrière, sinon votre Bannière. L’excédent traverse un sceau en position d’attaque.",
          "Une unité porte la marque sur laquelle on la frappe. En vert, les marques que battent vos cartes ; en rouge, celles qu’elles craignent.",
          "Les chiffres du terrain comptent toutes les capacités qui se déclencheraient. Un dé signale ceux qui dépendent du hasard, avec leur minimum et leur maximum.",
          "Les ennemis se renforcent à chaque tour après le dixième. Si votre Bannière tombe en même temps que le dernier ennemi, vous perdez.",
        ],
      },
      {
        title: "L’expédition",
        points: [
          "Tracez votre route entre combats, élites, rencontres, repos, trésors et boutiques. Toute récompense peut être refusée : un deck mince pioche plus tôt ses meilleures cartes, mais peut s’épuiser face à un boss.",
          "L’or et les reliques appartiennent à l’expédition. Son score rapporte des pièces, sauf abandon. Une victoire ouvre la difficulté suivante.",
          "Chaque expédition ajoute son score à votre renommée, qui débloque des cartes et des reliques de départ. Celle du jour offre toutes les cartes, à tous.",
          "Chaque coup est enregistré. Partez quand vous voulez, et reprenez sur n’importe quel appareil.",
        ],
      },
    ],
    example: (sum) => `Les dégâts sont arrondis une seule fois. Avec avantage et STAB : ${sum}.`,
    terms: "Mots-clés et états",
    controls: "Commandes",
    controlsText:
      "Faites glisser une carte ou un sceau vers sa cible, ou touchez l’un puis l’autre. Touchez un ennemi pour l’étudier.",
    keys: {
      "1 – 9, 0": "Choisir une carte",
      "← ↑ → ↓, Entrée": "Parcourir le terrain, et valider",
      S: "Faire pivoter le sceau choisi",
      E: "Finir le tour",
      "D, M, L, G": "Deck, itinéraire, journal, astres gardiens",
      Échap: "Reposer la carte",
    },
  },
});
