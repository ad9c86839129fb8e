import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";
import { byName } from "./enums.ts";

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
