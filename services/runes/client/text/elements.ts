import { MapKind, Terrain } from "@orrery/protocol/runes/v1/arena";
import { Element } from "@orrery/protocol/runes/v1/elements";
import { defineMessages } from "#kit";

type Pair = readonly [en: string, fr: string];

function inBoth<Key extends string>(pairs: Record<Key, Pair>): Readonly<Record<Key, string>> {
  const column = (index: 0 | 1): Record<Key, string> =>
    Object.fromEntries(Object.entries<Pair>(pairs).map(([key, pair]) => [key, pair[index]])) as Record<Key, string>;
  return defineMessages({ en: column(0), fr: column(1) });
}

export const elementNames = inBoth<Element>({
  [Element.UNSPECIFIED]: ["Nothing", "Rien"],
  [Element.ORDER]: ["Order", "Ordre"],
  [Element.CHAOS]: ["Chaos", "Chaos"],
  [Element.CREATION]: ["Creation", "Création"],
  [Element.DESTRUCTION]: ["Destruction", "Destruction"],
  [Element.SPIRIT]: ["Spirit", "Esprit"],
  [Element.FORM]: ["Form", "Forme"],
  [Element.FIRE]: ["Fire", "Feu"],
  [Element.FROST]: ["Frost", "Givre"],
  [Element.EARTH]: ["Earth", "Terre"],
  [Element.QUAKE]: ["Quake", "Séisme"],
  [Element.STORM]: ["Storm", "Orage"],
  [Element.STASIS]: ["Stasis", "Stase"],
  [Element.WATER]: ["Water", "Eau"],
  [Element.ACID]: ["Acid", "Acide"],
  [Element.GROWTH]: ["Growth", "Essor"],
  [Element.DECAY]: ["Decay", "Déclin"],
  [Element.PHANTOM]: ["Phantom", "Spectre"],
  [Element.FORCE]: ["Force", "Force"],
  [Element.LIFE]: ["Life", "Vie"],
  [Element.DEATH]: ["Death", "Mort"],
  [Element.PRESERVATION]: ["Preservation", "Préservation"],
  [Element.RUIN]: ["Ruin", "Ruine"],
  [Element.PURITY]: ["Purity", "Pureté"],
  [Element.MADNESS]: ["Madness", "Folie"],
  [Element.ENTROPY]: ["Entropy", "Entropie"],
  [Element.MAELSTROM]: ["Maelstrom", "Maelström"],
  [Element.VOID]: ["Void", "Néant"],
});

const RECHARGE: Pair = [
  "Harmless. Its flowers come back for all who laid it.",
  "Sans danger. Rend ses fleurs à qui l’a posée.",
];

/** What a rune of power 1 does to a mage. For a triple, what its biome does. */
export const effects = inBoth<Element>({
  [Element.UNSPECIFIED]: ["They cancel, and the cell is empty.", "Tout s’annule : la case est vide."],
  [Element.ORDER]: RECHARGE,
  [Element.CHAOS]: RECHARGE,
  [Element.CREATION]: RECHARGE,
  [Element.DESTRUCTION]: RECHARGE,
  [Element.SPIRIT]: RECHARGE,
  [Element.FORM]: RECHARGE,
  [Element.FIRE]: ["The hardest blow: 4 damage, or 5 in a forest.", "Le coup le plus dur : 4 dégâts, ou 5 en forêt."],
  [Element.FROST]: ["Pins: no step next turn. 2 damage.", "Immobilise pendant un tour. 2 dégâts."],
  [Element.EARTH]: [
    "Raises rock, and crushes: 2 damage, and 2 for each rock or wall beside.",
    "Dresse un rocher et écrase : 2 dégâts, plus 2 par rocher ou mur voisin.",
  ],
  [Element.QUAKE]: [
    "Cracks ground, and turns cracks to chasm. 3 damage.",
    "Fissure le sol, puis l’effondre. 3 dégâts.",
  ],
  [Element.STORM]: [
    "Runs through water: 5 damage to all in it, or 2 on land.",
    "Court dans l’eau : 5 dégâts à tous, ou 2 à sec.",
  ],
  [Element.STASIS]: [
    "No damage or push this turn, then a ward of 2.",
    "Ni dégâts ni poussée ce tour-là, puis bouclier de 2.",
  ],
  [Element.WATER]: [
    "Washes away waiting runes beside it, poison and acid. 1 damage.",
    "Lave les runes voisines en attente, le poison et l’acide. 1 dégât.",
  ],
  [Element.ACID]: [
    "Melts a ward, and doubles the next blow. 2 damage.",
    "Ronge le bouclier et double le coup suivant. 2 dégâts.",
  ],
  [Element.GROWTH]: ["Heals 3, and grows a forest for cover.", "Soigne de 3 et fait pousser un abri de forêt."],
  [Element.DECAY]: [
    "Poisons: 1 damage, then 1 a turn for four turns.",
    "Empoisonne : 1 dégât, puis 1 pendant quatre tours.",
  ],
  [Element.PHANTOM]: [
    "Its victim and its caster swap places. 1 damage.",
    "Sa victime et son lanceur permutent. 1 dégât.",
  ],
  [Element.FORCE]: [
    "Hurls 3 cells, and a collision deals 4. 1 damage.",
    "Projette de 3 cases ; un choc inflige 4. 1 dégât.",
  ],
  [Element.LIFE]: ["Its biome heals 1 a turn.", "Son biome soigne de 1 par tour."],
  [Element.DEATH]: ["Its biome deals 1 damage a turn.", "Son biome inflige 1 dégât par tour."],
  [Element.PRESERVATION]: [
    "In its biome, 1 less damage and no push.",
    "Dans son biome, 1 dégât de moins et aucune poussée.",
  ],
  [Element.RUIN]: ["In its biome, any damage is 1 more.", "Dans son biome, 1 dégât de plus."],
  [Element.PURITY]: [
    "In its biome, cheaper spells and no poison, acid or pinning.",
    "Dans son biome, sorts moins chers, ni poison, ni acide, ni entrave.",
  ],
  [Element.MADNESS]: [
    "Spells cast from its biome lay their opposite.",
    "Depuis son biome, les sorts posent leur opposé.",
  ],
  [Element.ENTROPY]: ["In its biome, no flower grows back.", "Dans son biome, aucune fleur ne repousse."],
  [Element.MAELSTROM]: ["Its biome carries mages clockwise.", "Son biome entraîne les mages en sens horaire."],
  [Element.VOID]: ["Swallows its cell and the eight around it.", "Engloutit sa case et les huit voisines."],
});

/** What a dual does beside its blow, which depends on its power and its place. */
export const sideEffects: Readonly<Partial<Record<Element, string>>> = inBoth({
  [Element.FIRE]: ["Sets forest alight.", "Embrase la forêt."],
  [Element.FROST]: ["Pins for a turn.", "Immobilise un tour."],
  [Element.EARTH]: ["Raises rock, and crushes against it.", "Dresse un rocher, écrase contre lui."],
  [Element.QUAKE]: ["Cracks become a chasm.", "Les fissures deviennent gouffre."],
  [Element.STORM]: ["Runs through water.", "Court dans l’eau."],
  [Element.STASIS]: ["No damage or push.", "Ni dégâts ni poussée."],
  [Element.WATER]: ["Washes away the runes beside it.", "Lave les runes voisines."],
  [Element.ACID]: ["Doubles the next blow.", "Double le coup suivant."],
  [Element.GROWTH]: ["Heals, and grows forest.", "Soigne et fait pousser la forêt."],
  [Element.DECAY]: ["Poisons for four turns.", "Empoisonne quatre tours."],
  [Element.PHANTOM]: ["Swaps victim and caster.", "Permute victime et lanceur."],
  [Element.FORCE]: ["Hurls away.", "Projette au loin."],
});

export const terrainNames = inBoth<Terrain>({
  [Terrain.UNSPECIFIED]: ["Ground", "Sol"],
  [Terrain.GROUND]: ["Ground", "Sol"],
  [Terrain.ROCK]: ["Rock", "Rocher"],
  [Terrain.WATER]: ["Water", "Eau"],
  [Terrain.ICE]: ["Ice", "Glace"],
  [Terrain.FOREST]: ["Forest", "Forêt"],
  [Terrain.FLAMES]: ["Flames", "Flammes"],
  [Terrain.ACID]: ["Acid pool", "Mare d’acide"],
  [Terrain.CRACKED]: ["Cracks", "Fissures"],
  [Terrain.MIST]: ["Mist", "Brume"],
  [Terrain.CHASM]: ["Chasm", "Gouffre"],
});

const PLAIN: Pair = ["No effect.", "Aucun effet."];

export const terrainEffects = inBoth<Terrain>({
  [Terrain.UNSPECIFIED]: PLAIN,
  [Terrain.GROUND]: PLAIN,
  [Terrain.ROCK]: ["Stops steps and pushes, but not spells.", "Arrête les pas et les poussées, pas les sorts."],
  [Terrain.WATER]: ["Carries Storm to everyone in it.", "Conduit l’Orage à tous ceux qui s’y trouvent."],
  [Terrain.ICE]: ["Pushes from it go 2 farther.", "On y glisse : poussées +2."],
  [Terrain.FOREST]: ["1 less damage a turn, but it burns.", "1 dégât de moins par tour, mais elle brûle."],
  [Terrain.FLAMES]: ["2 damage. They spread to forest.", "2 dégâts. Elles gagnent la forêt."],
  [Terrain.ACID]: ["1 damage a turn.", "1 dégât par tour."],
  [Terrain.CRACKED]: ["One Quake from a chasm.", "Un Séisme en ferait un gouffre."],
  [Terrain.MIST]: ["Spells cast from it reach 2 less.", "Les sorts lancés d’ici perdent 2 de portée."],
  [Terrain.CHASM]: ["Whoever falls in is out.", "Qui y tombe est éliminé."],
});

export const mapNames = inBoth<MapKind>({
  [MapKind.UNSPECIFIED]: ["By lot", "Au hasard"],
  [MapKind.GLADE]: ["Glade", "Clairière"],
  [MapKind.LAKES]: ["Lakes", "Lacs"],
  [MapKind.RUINS]: ["Ruins", "Ruines"],
  [MapKind.GLACIER]: ["Glacier", "Glacier"],
  [MapKind.RIFT]: ["Rift", "Faille"],
  [MapKind.PLAIN]: ["Plain", "Plaine"],
});
