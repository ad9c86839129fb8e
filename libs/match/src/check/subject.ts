import type { AnyGame } from "../rules/turns/game.ts";
import type { Contract } from "./contract.ts";

/** The game that is being checked. */
export interface Subject {
  readonly game: AnyGame<unknown>;
  readonly content: unknown;
  readonly contract: Contract;
}

export function seatsUpTo(count: number): number[] {
  return [...Array(count).keys()];
}
