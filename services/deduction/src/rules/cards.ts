import type { Card } from "@orrery/protocol/deduction/v1/journal";
import { Camp, type Family, Role } from "@orrery/protocol/deduction/v1/table";
import type { RoleRule } from "./role.ts";

export function familyCard(family: Family): Card {
  return { family, role: Role.UNSPECIFIED, camp: Camp.UNSPECIFIED, pseudo: "" };
}

export function roleCard({ family, id }: RoleRule): Card {
  return { family, role: id, camp: Camp.UNSPECIFIED, pseudo: "" };
}
