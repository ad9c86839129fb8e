import { isPhrase, type Phrase } from "@orrery/rules";
import type { Outcome } from "../draft.ts";

/** Ends the reading of one question, from however deep in it. */
export class LeftOut extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase) {
    super(reason.en);
    this.reason = reason;
  }
}

export function orLeftOut<Value>(value: Value | Phrase): Value {
  if (isPhrase(value)) throw new LeftOut(value);
  return value;
}

export function outcomeOf(read: () => Outcome): Outcome {
  try {
    return read();
  } catch (error) {
    if (error instanceof LeftOut) return error.reason;
    throw error;
  }
}
