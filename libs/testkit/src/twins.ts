import type { Tagged } from "@orrery/rules";
import { expect } from "vitest";
import type { Scenario } from "./scenario.ts";

/**
 * Two games that differ in a secret. After every step, what an outsider observes of one must equal what they observe
 * of the other, or the secret has leaked.
 */
export class Twins<State, Command, Event extends Tagged, Content> {
  readonly left: Scenario<State, Command, Event, Content>;
  readonly right: Scenario<State, Command, Event, Content>;
  readonly #observe: (state: State) => unknown;

  constructor(
    left: Scenario<State, Command, Event, Content>,
    right: Scenario<State, Command, Event, Content>,
    observe: (state: State) => unknown,
  ) {
    this.left = left;
    this.right = right;
    this.#observe = observe;
    this.#compare();
  }

  /** The outsider's own command, whose refusal they also see. */
  outsiderSends(command: Command): this {
    const [left, right] = [this.left, this.right].map((game) => {
      const { decision } = game.when(command);
      return decision?.accepted ? "accepted" : decision;
    });
    expect(left, "the outsider's answer tells the twins apart").toEqual(right);
    return this.#compare();
  }

  /** Another player's move, which may differ between the twins or happen in only one. */
  othersSend(left: Command | undefined, right: Command | undefined): this {
    if (left) this.left.after(left);
    if (right) this.right.after(right);
    return this.#compare();
  }

  whenDue(step?: string): this {
    this.left.whenDue(step);
    this.right.whenDue(step);
    expect(this.left.nowMs, "the length of the step tells the twins apart").toBe(this.right.nowMs);
    return this.#compare();
  }

  /** Ends the test. Twins that never differed would have proved nothing. */
  thenSecretDiffers(): void {
    expect(this.left.state, "the twins hold the same secrets").not.toEqual(this.right.state);
  }

  #compare(): this {
    const [left, right] = [this.#observe(this.left.state), this.#observe(this.right.state)];
    expect(left, "the outsider's view tells the twins apart").toEqual(right);
    return this;
  }
}

export function twins<State, Command, Event extends Tagged, Content>(
  left: Scenario<State, Command, Event, Content>,
  right: Scenario<State, Command, Event, Content>,
  observe: (state: State) => unknown,
): Twins<State, Command, Event, Content> {
  return new Twins(left, right, observe);
}
