import { defineMessages } from "#kit";

export const t = defineMessages({
  en: {
    goal: "Be the last mage standing. Spells lay runes that count down in plain sight, and runes on one cell merge. Whoever knows what they make together strikes first.",
    tryIt: "Learn by playing",
    turnTitle: "A turn",
    turn: [
      "Everyone secretly picks a step and a spell. A spell aims from where you stand now.",
      "All step at once. Mages who want the same cell, or would swap, stay put.",
      "Runes land and merge, then every countdown drops by one.",
      "Runes in a red frame fire, even on their own caster. Then come swaps and pushes: rock or the wall deals 2.",
      "From turn 16 the edge falls away, ring by ring. If it would take everyone, it spares the healthiest. A chasm, zero health or four missed turns in a row puts you out.",
    ],
    readingTitle: "Reading a rune",
    reading:
      "There are six base elements, in three opposed pairs. Every other element has its own shape, and is made of two or three of them. A rune in a red frame fires this turn; any other shows its countdown. An arrowhead shows its push, and dots its power.",
    mergingTitle: "Merging",
    merging:
      "A cell adds up all that is laid on it, in any order. Opposite components cancel, and what is left is the new rune. It keeps the shortest countdown, so merging into a framed rune strikes with no warning. The same element twice gains power: 1 more damage for each point, up to power 3. Layers count one by one, so Fire + Fire + Frost is still Fire.",
    flowersTitle: "Mana flowers",
    flowers:
      "You have three flowers of each base element. A spell wilts one to three of each of its components, for three turns. A rune of a single element is harmless, and brings back those flowers for all who helped lay it.",
    dualsTitle: "The twelve duals",
    triplesTitle: "The eight triples",
    triples:
      "A triple strikes its cell and the four beside it for 1 (Death for 2, while Life heals 1), then turns a region five cells across into its biome.",
    terrainTitle: "Terrain",
  },
  fr: {
    goal: "Soyez le dernier mage debout. Les sorts posent des runes qui décomptent à la vue de tous, et les runes d’une même case fusionnent. Qui sait ce qu’elles donnent frappe le premier.",
    tryIt: "Apprendre en jouant",
    turnTitle: "Un tour",
    turn: [
      "Chacun choisit en secret un pas et un sort. Le sort part de la case où vous êtes.",
      "Tous avancent ensemble. Deux mages qui visent la même case, ou qui se croiseraient, restent sur place.",
      "Les runes se posent et fusionnent, puis chaque délai baisse de un.",
      "Les runes encadrées de rouge frappent, même leur lanceur. Viennent permutations et poussées : un rocher ou le mur inflige 2 dégâts.",
      "Dès le tour 16, le bord s’effondre, anneau par anneau. S’il doit emporter tout le monde, il épargne qui a le plus de santé. Un gouffre, une santé à zéro ou quatre tours manqués de suite vous éliminent.",
    ],
    readingTitle: "Lire une rune",
    reading:
      "Il y a six éléments de base, en trois paires opposées. Tout autre élément a sa propre forme, et en réunit deux ou trois. Une rune encadrée de rouge frappe ce tour-ci, les autres affichent leur délai. Une pointe de flèche indique sa poussée, des points sa puissance.",
    mergingTitle: "La fusion",
    merging:
      "Une case additionne tout ce qu’on y pose, dans n’importe quel ordre. Les composantes opposées s’annulent, et ce qui reste est la nouvelle rune. Elle garde le délai le plus court : fusionner avec une rune encadrée frappe sans prévenir. Un élément doublé gagne en puissance : 1 dégât de plus par point, jusqu’à la puissance 3. Chaque couche compte, donc Feu + Feu + Givre reste du Feu.",
    flowersTitle: "Les fleurs de mana",
    flowers:
      "Vous avez trois fleurs de chaque élément de base. Un sort en fane une à trois par composante, pour trois tours. La rune d’un élément seul est sans danger, et rend ces fleurs à tous ceux qui l’ont posée.",
    dualsTitle: "Les douze duos",
    triplesTitle: "Les huit trios",
    triples:
      "Un trio inflige 1 sur sa case et les quatre voisines (2 pour la Mort, tandis que la Vie soigne de 1), puis impose son biome à une région de cinq cases de large.",
    terrainTitle: "Le terrain",
  },
});
