import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp, type DeckSummary, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { byName, valuesOf } from "./enums.ts";

const { VILLAGE, WOLVES, SECT } = Camp;

const ROLES = {
  VILLAGEOIS: [Family.VILLAGEOIS, VILLAGE],
  LG_STANDARD: [Family.LOUP_GAROU, WOLVES],
  SORCIERE_VIL: [Family.SORCIERE, VILLAGE],
  SORCIERE_LG: [Family.SORCIERE, WOLVES],
  SORCIERE_OCC: [Family.SORCIERE, SECT],
  CHASSEUR_VIL: [Family.CHASSEUR, VILLAGE],
  CHASSEUR_LG: [Family.CHASSEUR, WOLVES],
  FORGERON: [Family.FORGERON, VILLAGE],
  PETITE_FILLE_VIL: [Family.PETITE_FILLE, VILLAGE],
  PETITE_FILLE_LG: [Family.PETITE_FILLE, WOLVES],
  VAUDOU_VIL: [Family.VAUDOU, VILLAGE],
  VAUDOU_LG: [Family.VAUDOU, WOLVES],
  MUSICIENNE: [Family.MUSICIENNE, VILLAGE],
  ENQUETEUR_VIL: [Family.ENQUETEUR, VILLAGE],
  ENQUETEUR_LG: [Family.ENQUETEUR, WOLVES],
  ENQUETEUR_OCC: [Family.ENQUETEUR, SECT],
  VAGABOND: [Family.VAGABOND, VILLAGE],
  GARDE: [Family.GARDE, VILLAGE],
  GARDE_LG: [Family.GARDE, WOLVES],
  GUETTEUR: [Family.GUETTEUR, VILLAGE],
  POLITICIEN: [Family.POLITICIEN, VILLAGE],
  PRETRE: [Family.PRETRE, VILLAGE],
  MAIRE: [Family.MAIRE, VILLAGE],
  MENEUR: [Family.MENEUR, SECT],
  OCCULTISTE: [Family.OCCULTISTE, SECT],
  CRIEUR: [Family.CRIEUR, VILLAGE],
} as const;

/** The card that a role is dealt as. */
export function cardOf(role: Role): Card {
  const [family, camp] = byName(Role, ROLES, role) ?? [Family.UNSPECIFIED, Camp.UNSPECIFIED];
  return { role, family, camp, pseudo: "" };
}

export function variantsOf(family: Family): Card[] {
  return valuesOf(Role)
    .map(cardOf)
    .filter((card) => card.family === family);
}

/** Every variant that a deck might hold, as far as its summary tells. */
export function variantsIn({ families, wolves, sect }: DeckSummary): Card[] {
  const plainWolves = families.find(({ family }) => family === Family.LOUP_GAROU)?.count ?? 0;
  const isPossible = ({ role, camp }: Card): boolean => {
    if (camp === SECT) return sect > 0;
    return camp === VILLAGE || role === Role.LG_STANDARD || wolves > plainWolves;
  };
  return families.flatMap(({ family }) => variantsOf(family)).filter(isPossible);
}

/** One of the decks with this summary, at random, so that nobody can tell which one a host began to build from. */
export function anyDeckWith({ families, wolves, sect }: DeckSummary): Role[] {
  const cards = families.flatMap(({ family, count }) =>
    Array<Card[]>(count).fill(variantsOf(family).slice(0, 1)).flat(),
  );
  for (const [camp, size] of [
    [SECT, sect],
    [WOLVES, wolves],
  ] as const) {
    const turned = cards.flatMap((card, place) => {
      const variant = variantsOf(card.family).find((each) => each.camp === camp);
      return card.camp === VILLAGE && variant ? { place, variant, lot: Math.random() } : [];
    });
    const missing = size - cards.filter((card) => card.camp === camp).length;
    for (const { place, variant } of turned.sort((one, other) => one.lot - other.lot).slice(0, missing)) {
      cards[place] = variant;
    }
  }
  return cards.map(({ role }) => role);
}
