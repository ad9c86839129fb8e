import type { PuzzleId } from "../../src/shared/puzzles/index.ts";
import type { Story } from "./stories-en.ts";

export const fr: Record<PuzzleId, Story> = {
  counter: [
    "Sans issue",
    "Chaque cadre rouge frappe ce tour-ci, et aucun pas n’y échappe. Les opposés s’annulent.",
    "Le Givre est l’opposé du Feu. Lancez-le sur votre case.",
  ],
  power: [
    "À un point près",
    "Le Feu inflige 4, et votre rival a 5. Une rune peut se renforcer.",
    "Un élément doublé inflige 1 de plus.",
  ],
  merge: [
    "Amère potion",
    "Votre rival attend d’être soigné. Une fusion frappe avant toute esquive.",
    "Touchez la rune : chaque sort montre ce qu’il en ferait. Il vous faut du Feu.",
  ],
  forest: [
    "À couvert",
    "La flèche montre où ira un rival méfiant. Les arbres amortissent tous les coups, sauf un.",
    "Visez là où il va. Le Feu brûle plus fort en forêt.",
  ],
  collapse: [
    "Croûte fragile",
    "Aucun coup n’inflige 12. Regardez sur quoi se tient votre rival.",
    "Le Séisme précipite le sol fissuré dans le gouffre.",
  ],
  conduct: [
    "Le grand bain",
    "Vos rivaux sont hors de portée, mais vous partagez le même lac.",
    "L’Orage frappe tout le monde dans l’eau. Sortez-en en lançant.",
  ],
  shove: [
    "Approchez donc",
    "Un sort ajoute sa poussée à la rune qu’il rejoint.",
    "Tirez-le vers vous, par une fusion qui ne le retient pas.",
  ],
  ice: [
    "Pente glissante",
    "Le gouffre est à trois cases, et vos sorts ne poussent que d’une.",
    "Sur la glace, une poussée gagne 2 cases. Il va y poser le pied.",
  ],
  stasis: [
    "L’œil du cyclone",
    "Vous ne pouvez bouger : deux menaces, un seul sort à lancer.",
    "En Stase, rien ne vous blesse ni ne vous déplace. Créez-la sous vos pieds.",
  ],
  ride: [
    "La courte échelle",
    "Le bord s’effondre ce tour-ci, et vous ne pouvez bouger. Une poussée peut aider.",
    "Rendez inoffensive la rune sous vos pieds, et laissez-la vous pousser.",
  ],
  swap: [
    "Après vous",
    "Le bord s’effondre ce tour-ci. Votre rival occupe la case la plus sûre.",
    "Le Spectre fait permuter sa victime et son lanceur.",
  ],
  slam: [
    "Marteau et enclume",
    "La Force projette un mage loin de la case où son lanceur finit son pas.",
    "Alignez-vous sur votre rival et le rocher, et créez la Force.",
  ],
  triple: [
    "D’une pierre deux coups",
    "Personne n’est sur la rune. Trois composantes portent plus loin que deux.",
    "Un trio frappe aussi les quatre cases voisines. La Mort est le pire : écartez-vous.",
  ],
  corner: [
    "Acculé",
    "Une rune neuve frappe au tour suivant, et un rival méfiant s’en écarte, s’il le peut.",
    "Couvrez ses deux cases possibles. Une forme s’oriente à l’opposé de vous.",
  ],
  mist: [
    "À l’air libre",
    "La brume ôte 2 de portée, et un sort part de la case où votre tour commence.",
    "Sortez d’abord de la brume. Lancez au tour suivant.",
  ],
  heal: [
    "Antidote",
    "Le poison ôte 1 par tour, et il vous reste 2. Une rune peut soigner.",
    "L’Essor soigne. Tirez-le de la Forme, et soyez dessus quand il agit.",
  ],
  wash: [
    "Grand ménage",
    "Deux Morts frappent au prochain tour, et un seul de vos sorts peut en gâter une.",
    "L’Eau emporte les runes voisines en attente.",
  ],
  bait: [
    "Un cadeau",
    "Aucune rune à fusionner, et il esquive tout ce qui blesse.",
    "Posez une rune sur laquelle il voudra rester. Puis retournez-la.",
  ],
  deliver: [
    "Livraison",
    "Le Feu est sur la mauvaise case. Il ne bougera pas, mais votre rival, si.",
    "Tirez-le dessus, sans le retenir ni laver le Feu.",
  ],
  pin: [
    "Restez donc",
    "Il s’écartera de la Mort au prochain tour, s’il le peut.",
    "Le Givre immobilise un mage pendant un tour.",
  ],
  crush: [
    "Entre deux rocs",
    "La Terre inflige 2 de plus par rocher voisin de sa victime.",
    "La Terre dresse un rocher sur une case libre. Bâtissez le second mur.",
  ],
  mirror: [
    "De l’autre côté",
    "Vous tenez l’exact opposé de ce qu’il faut. Touchez le sol aux yeux roses.",
    "Un sort lancé depuis la Folie pose son opposé.",
  ],
  flood: [
    "Le canal",
    "Une seule case sépare votre mare de la sienne.",
    "Inondez-la avec l’Eau. Puis faites-y courir l’Orage.",
  ],
  corrode: [
    "Attendrir",
    "Dix points en deux tours : plus que deux coups ordinaires.",
    "L’Acide double le coup suivant, et sa mare le chasse vers l’Essor.",
  ],
  ruin: [
    "La chute des empires",
    "Le Séisme a besoin de fissures, et cette case est trop loin.",
    "La Ruine fissure toute une région.",
  ],
  dig: [
    "Attention à la marche",
    "Aucun gouffre où le pousser. Pas encore.",
    "Ouvrez les fissures par un Séisme, et placez-vous pour pousser vers le trou.",
  ],
  wildfire: [
    "Feu de forêt",
    "Les flammes durent un tour, gagnent la forêt voisine et infligent 2. À vous aussi.",
    "Allumez l’arbre du milieu, avancez pour atteindre l’Essor, puis repartez.",
  ],
  rink: [
    "La patinoire",
    "Il esquive toute poussée qu’il voit mal finir.",
    "Gelez la mare. Posez une rune inoffensive, et ajoutez la poussée au dernier moment.",
  ],
  poison: [
    "Lentement mais sûrement",
    "Vos trois sorts font deux coups au plus. Leur ordre compte.",
    "Le Déclin agit à chaque tour : il passe en premier. Puis bâtissez la Terre sous lui.",
  ],
  finale: [
    "La dernière île",
    "Deux rivaux indemnes, trois sorts inoffensifs, et le bord tombe dans trois tours.",
    "Faites tomber l’un par les fissures. Puis bâtissez le Spectre sous l’autre.",
  ],
};
