import type { Action, Offer, Power, Statement, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { HouseRules } from "@orrery/protocol/deduction/v1/table";
import type { Mind } from "./bots/mind.ts";
import type { Match, Seat } from "./match.ts";
import type { Night, Stage } from "./night/night.ts";
import type { RoleDraft } from "./role-draft.ts";
import type { RoleTraits } from "./role-traits.ts";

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
  instant?(draft: RoleDraft, actor: Seat, action: Action): void;
  /** Everyone can tell who used it. */
  readonly signed?: boolean;
  /** How a bot uses it, or undefined to pass. */
  bot(mind: Mind, offer: Offer): Picks | undefined;
  /** What a bot that only pretends to have it says that it found. Without this, a true report would prove a role. */
  bluff?(mind: Mind): Statement[];
}

export interface RoleRule extends RoleTraits {
  readonly powers: readonly PowerRule[];
  /** Runs at every dawn, after conversions, whether or not anyone has the role. */
  atDawn?(draft: RoleDraft): void;
}
