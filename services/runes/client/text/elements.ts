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
  [Element.FIRE]: ["4 damage, or 5 through a forest’s cover.", "4 dégâts, ou 5 malgré le couvert d’une forêt."],
  [Element.FROST]: ["3 damage, and no step next turn.", "3 dégâts, et immobilise un tour."],
  [Element.EARTH]: ["3 damage. Raises rock.", "3 dégâts. Dresse un rocher."],
  [Element.QUAKE]: ["3 damage. Cracks become a chasm.", "3 dégâts. Les fissures deviennent gouffre."],
  [Element.STORM]: ["3 damage, or 4 to all in the same water.", "3 dégâts, ou 4 dans toute l’étendue d’eau."],
  [Element.STASIS]: ["A ward of 2, and no push.", "Bouclier de 2, et aucune poussée."],
  [Element.WATER]: ["2 damage. Ends poison, and pushes go 1 farther.", "2 dégâts. Lave le poison, poussées +1."],
  [Element.ACID]: ["Destroys a ward, then 3 damage.", "Détruit le bouclier, puis 3 dégâts."],
  [Element.GROWTH]: ["Heals 2. Grows forest.", "Soigne de 2. Fait pousser la forêt."],
  [Element.DECAY]: ["2 damage, then 1 a turn for three turns.", "2 dégâts, puis 1 par tour pendant trois tours."],
  [Element.PHANTOM]: ["3 damage. Wilts a flower of each kind.", "3 dégâts. Fane une fleur de chaque sorte."],
  [Element.FORCE]: ["3 damage, and pushes go 2 farther.", "3 dégâts, poussées +2."],
  [Element.LIFE]: ["Its biome heals 1 a turn.", "Son biome soigne de 1 par tour."],
  [Element.DEATH]: ["Its biome deals 1 damage a turn.", "Son biome inflige 1 dégât par tour."],
  [Element.PRESERVATION]: [
    "In its biome, 1 less damage and no push.",
    "Dans son biome, 1 dégât de moins et aucune poussée.",
  ],
  [Element.RUIN]: ["In its biome, any damage is 1 more.", "Dans son biome, 1 dégât de plus."],
  [Element.PURITY]: [
    "In its biome, cheaper spells and no poison or roots.",
    "Dans son biome, sorts moins chers, ni poison ni entrave.",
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
  [Element.FROST]: ["No step next turn.", "Immobilise un tour."],
  [Element.EARTH]: ["Raises rock.", "Dresse un rocher."],
  [Element.QUAKE]: ["Cracks become a chasm.", "Les fissures deviennent gouffre."],
  [Element.STORM]: ["Runs through water.", "Court dans l’eau."],
  [Element.STASIS]: ["No push.", "Aucune poussée."],
  [Element.WATER]: ["Ends poison, and pushes go 1 farther.", "Lave le poison, poussées +1."],
  [Element.ACID]: ["Destroys a ward first.", "Détruit d’abord le bouclier."],
  [Element.GROWTH]: ["Grows forest.", "Fait pousser la forêt."],
  [Element.DECAY]: ["Then 1 a turn for three turns.", "Puis 1 par tour pendant trois tours."],
  [Element.PHANTOM]: ["Wilts a flower of each kind.", "Fane une fleur de chaque sorte."],
  [Element.FORCE]: ["Pushes go 2 farther.", "Poussées +2."],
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
