import type { AnyGame } from "@orrery/match/rules";
import type { ServiceDefinition } from "@orrery/protocol";
import type { SettingField } from "@orrery/protocol/platform/v1/rooms";

/** A game as its files stood at one moment. */
export interface Rules {
  readonly game: AnyGame<unknown>;
  readonly content: unknown;
  /** Undefined unless its contract has the `GetMatch` and `Play` of a game of turns. */
  readonly service?: ServiceDefinition | undefined;
  readonly form: readonly SettingField[];
  /** Why a view does not fit the contract, if it does not. */
  viewProblem?(view: unknown): string | undefined;
  /** The smallest table that it accepts. */
  readonly usualSeats: number;
}
