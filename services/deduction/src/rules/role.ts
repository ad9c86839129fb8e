import type { Action, Offer, Power, Statement, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Camp, Family, HouseRules, Role } from "@orrery/protocol/deduction/v1/table";
import type { Mind } from "./bots/mind.ts";
import type { Draft } from "./draft.ts";
import type { Match, Seat } from "./match.ts";
import type { Night, Stage } from "./night/night.ts";

/** The legal choices. A list that is given and empty means that the power cannot be used. */
export type Options = Partial<Omit<Offer, "power" | "excludes" | "instant">>;

export type Picks = Partial<Omit<Action, "power">>;

export type NightHook = (night: Night, actor: Seat, action: Action) => void;

export interface PowerRule {
  readonly id: Power;
  readonly steps: readonly StepKind[];
  /** What it returns is shown to the holder, so it may depend only on what they may know. */
  options(match: Match, holder: Seat): Options | undefined;
  /** Undefined when it never runs out. */
  usesLeft?(match: Match, holder: Seat): number | undefined;
  /** Only one power of a group can be chosen in a step. */
  group?(rules: HouseRules): string | undefined;
  /** A ballot is counted rather than used. Allies see an `open` one, and nobody ever sees who cast an `anonymous` one. */
  readonly ballot?: "secret" | "open" | "anonymous";
  readonly night?: Partial<Record<Stage, NightHook>>;
  instant?(draft: Draft, actor: Seat, action: Action): void;
  /** Everyone can tell who used it. */
  readonly signed?: boolean;
  /** How a bot uses it, or undefined to pass. */
  bot(mind: Mind, offer: Offer): Picks | undefined;
  /** What a bot that only pretends to have it says that it found. Without this, a true report would prove a role. */
  bluff?(mind: Mind): Statement[];
}

export interface RoleRule {
  readonly id: Role;
  readonly family: Family;
  readonly camp: Camp;
  readonly powers: readonly PowerRule[];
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
  /** While this player lives, the journal gives the causes of deaths. */
  readonly tellsCauses?: boolean;
  /** Runs at every dawn, after conversions, whether or not anyone has the role. */
  atDawn?(draft: Draft): void;
}
