import type { Role } from "@orrery/protocol/deduction/v1/table";
import { required } from "../lists.ts";
import type { RoleRule } from "../role.ts";
import { chasseur } from "./chasseur.ts";
import { crieur } from "./crieur.ts";
import { enqueteur } from "./enqueteur.ts";
import { forgeron } from "./forgeron.ts";
import { garde } from "./garde.ts";
import { guetteur } from "./guetteur.ts";
import { loupGarou } from "./loup-garou.ts";
import { maire } from "./maire.ts";
import { meneur } from "./meneur.ts";
import { musicienne } from "./musicienne.ts";
import { occultiste } from "./occultiste.ts";
import { petiteFille } from "./petite-fille.ts";
import { politicien } from "./politicien.ts";
import { pretre } from "./pretre.ts";
import { sorciere } from "./sorciere.ts";
import { vagabond } from "./vagabond.ts";
import { vaudou } from "./vaudou.ts";
import { villageois } from "./villageois.ts";

export const ROLES: readonly RoleRule[] = [
  villageois,
  loupGarou,
  sorciere,
  chasseur,
  forgeron,
  petiteFille,
  vaudou,
  musicienne,
  enqueteur,
  vagabond,
  garde,
  guetteur,
  politicien,
  pretre,
  maire,
  meneur,
  occultiste,
  crieur,
].flat();

/** What an election confers, on top of a role. */
export const OFFICE = maire;
/** What the paralysed are shown as. */
export const DECOY = villageois;

const BY_ID = new Map(ROLES.map((rule) => [rule.id, rule]));

export function ruleOf(role: Role): RoleRule {
  return required(BY_ID.get(role));
}
