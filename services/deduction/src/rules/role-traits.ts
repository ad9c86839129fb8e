import type { Camp, Family, Role } from "@orrery/protocol/deduction/v1/table";

/** What other roles and the bots may know of a role. */
export interface RoleTraits {
  readonly id: Role;
  readonly family: Family;
  readonly camp: Camp;
  /** How many a deck may hold, when it is not any number. Zero for a role that is gained in play. */
  readonly maxDealt?: number;
  /** Roles without which a deck cannot hold it. */
  readonly needs?: readonly Role[];
  /** What it becomes on conversion. */
  readonly inSect?: Role;
  /** What it becomes when the Sect dissolves. */
  readonly outOfSect?: Role;
  /** The Sect stands and falls with this player, who cannot be corrupted. */
  readonly leadsSect?: boolean;
  /** Never in the pack. */
  readonly loner?: boolean;
  readonly noDayBallot?: boolean;
  /** A barricade arms this player instead of shutting them in. */
  readonly takesArms?: boolean;
  /** It learns things that can be reported in the square, so a report is worth more from one who claims it. */
  readonly findsOut?: boolean;
  /** While this player lives, the journal gives the causes of deaths. */
  readonly tellsCauses?: boolean;
}
