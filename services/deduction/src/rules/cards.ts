import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp, type Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { RoleTraits } from "./role-traits.ts";

export function familyCard(family: Family): Card {
  return { family, role: Role.UNSPECIFIED, camp: Camp.UNSPECIFIED, pseudo: "" };
}

export function roleCard({ family, id }: RoleTraits): Card {
  return { family, role: id, camp: Camp.UNSPECIFIED, pseudo: "" };
}
