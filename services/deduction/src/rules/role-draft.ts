import type { ChangeKind, Entry } from "@orrery/protocol/deduction/v1/journal";
import type { Camp, Role } from "@orrery/protocol/deduction/v1/table";
import type { Random } from "@orrery/rules";
import type { Match } from "./match.ts";
import type { Fact, MatchEvent } from "./messages.ts";
import type { RoleTraits } from "./role-traits.ts";

/** A `Draft`, as roles see it. The class reads the list of roles, so they cannot import it. */
export interface RoleDraft {
  readonly match: Match;
  emit(event: MatchEvent): void;
  announce(fact: Fact): void;
  confide(audience: number[], fact: Fact): void;
  changeRole(seat: number, kind: ChangeKind, role: Role, camp: Camp): void;
  ruleOf(role: Role): RoleTraits;
  entry(fact: Fact, secret: boolean): Entry;
  lot(purpose: string): Random;
  draw<Item>(purpose: string, items: readonly Item[]): Item | undefined;
}
