/** English, then French. A French quality is a complement, so that it agrees with any creature. */
const pairs = (list: string): string[][] => list.split(/,\s+/).map((pair) => pair.split("/"));

const CREATURES = pairs(`Fox/Renard, Heron/Héron, Otter/Loutre, Badger/Blaireau, Owl/Hibou, Hare/Lièvre, Lynx/Lynx,
  Stag/Cerf, Swan/Cygne, Wolf/Loup, Bear/Ours, Falcon/Faucon, Beaver/Castor, Hedgehog/Hérisson, Squirrel/Écureuil,
  Raven/Corbeau, Lizard/Lézard, Turtle/Tortue, Dolphin/Dauphin, Whale/Baleine, Crab/Crabe, Seal/Phoque, Puffin/Macareux,
  Swallow/Hirondelle, Lark/Alouette, Stork/Cigogne, Peacock/Paon, Bee/Abeille, Cricket/Grillon, Beetle/Scarabée,
  Butterfly/Papillon, Dragonfly/Libellule, Snail/Escargot, Frog/Grenouille, Salmon/Saumon, Octopus/Pieuvre, Tiger/Tigre,
  Lion/Lion, Panda/Panda, Zebra/Zèbre, Gazelle/Gazelle, Bison/Bison, Marmot/Marmotte, Eagle/Aigle, Toucan/Toucan,
  Dragon/Dragon, Griffin/Griffon, Unicorn/Licorne, Phoenix/Phénix`);

const QUALITIES = pairs(`Silver/d’argent, Golden/d’or, Copper/de cuivre, Amber/d’ambre, Jade/de jade, Ruby/de rubis,
  Crystal/de cristal, Iron/de fer, Bronze/de bronze, Marble/de marbre, Paper/de papier, Velvet/de velours, Silk/de soie,
  Glass/de verre, Coral/de corail, Pearl/de nacre, Opal/d’opale, Emerald/d’émeraude, Sapphire/de saphir, Granite/de granit,
  Dawn/de l’aube, Noon/de midi, Evening/du soir, Midnight/de minuit, Moon/de lune, Sun/du soleil, Star/des étoiles,
  Comet/des comètes, Cloud/des nuages, Mist/des brumes, Storm/des tempêtes, Thunder/du tonnerre, Snow/des neiges,
  Frost/de givre, Rain/des pluies, Wind/des vents, Fire/de feu, Ember/de braise, Shadow/des ombres, Dream/des rêves,
  Spring/du printemps, Summer/d’été, Autumn/d’automne, Winter/d’hiver, Honey/de miel, Pepper/de poivre, Ink/d’encre,
  Carnival/de carnaval, Fairy/des fées`);

/** Two of an H3 index's digits, which count in sevens. */
const WORDS = 49;

/**
 * A name for a cell that has none, such as Silver Heron. It follows from the last four digits of the H3 index, so no
 * edition changes it, and cells that share one lie some fifty cells apart.
 */
export function nickname(cellId: string, language: string): string {
  const index = BigInt(`0x${cellId}`);
  const bits = (from: number, count: number): number => Number(BigInt.asUintN(count, index >> BigInt(from)));
  let place = bits(45, 7);
  for (let digit = 1; digit <= bits(52, 4); digit++) place = (7 * place + bits(45 - 3 * digit, 3)) % WORDS ** 2;
  const far = Math.floor(place / WORDS);
  // Stirred, so that neighbours differ in both words.
  const near = (10 * place + 11 * far) % WORDS;
  const [creature = [], quality = []] = [CREATURES[near], QUALITIES[(far + 17 * near) % WORDS]];
  return language === "fr" ? `${creature[1]} ${quality[1]}` : `${quality[0]} ${creature[0]}`;
}
