import type { Context } from "./decider.ts";

/** A bot's move that the rules would not take. Only operators are shown it, since the move may be a secret. */
export class BotFault extends Error {
  readonly seat: number;
  /** Undefined when the bot threw before it had chosen. */
  readonly move: unknown;

  /** `cause` is what was thrown, or the code of the refusal. */
  constructor(seat: number, move: unknown, cause: unknown) {
    super(typeof cause === "string" ? `The bot's move was refused with ${cause}` : `The bot's move failed: ${cause}`, {
      cause,
    });
    this.seat = seat;
    this.move = move;
  }
}

/** Tells operators of a fault that the rules are about to get round. With nobody to tell, as in a test, it throws. */
export function tolerate(fault: Error, { report }: Pick<Context<unknown>, "report">): void {
  if (!report) throw fault;
  report(fault);
}
