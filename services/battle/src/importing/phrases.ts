import { definePhrases } from "@orrery/rules";

export const say = definePhrases({
  advice: "Save it as CSV, .xlsx or JSON, with no password.",
  noHeader:
    "it has no header row with both a name and an attack column, such as: Name, ATK, DEF, Attribute, Type, Star.",
  noCard: 'it holds no card with an attack, such as [{"name": "Imp", "atk": 400, "def": 300}].',
  tooManyCards: (count: string, limit: string) => `it has ${count} cards, and a set holds at most ${limit}.`,
  place: (where: string) => `${where}`,
  costs: "the costs",
  notMana: (limit: string) => `some are above ${limit}, so each is worked out from attack and health`,
  unreadCost: "a cost that is not a whole number is worked out from attack and health",
  numberedStar: "a number is not read as a star or an attribute",
});
