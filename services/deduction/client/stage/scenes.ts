import { type Entry, Verdict } from "@orrery/protocol/deduction/v1/journal";

/** Something public that is worth staging. */
export interface Scene {
  readonly kind: "dawn" | "verdict" | "reveal";
  /** Its place among the public entries, which names it. */
  readonly place: number;
  readonly day: number;
  readonly entries: readonly Entry[];
}

function kindOf({ fact }: Entry): Scene["kind"] | undefined {
  if (fact?.$case === "dawn") return "dawn";
  if (fact?.$case === "shown") return "reveal";
  const isFinal = fact?.$case === "tally" && fact.value.lynch > 0 && fact.value.verdict !== Verdict.SECOND_ROUND;
  return isFinal ? "verdict" : undefined;
}

export function lastScene(journal: readonly Entry[], ...kinds: Scene["kind"][]): Scene | undefined {
  const known = journal.filter(({ secret }) => !secret);
  const place = known.findLastIndex((entry) => kinds.some((kind) => kind === kindOf(entry)));
  const first = known[place];
  const kind = first && kindOf(first);
  if (!kind) return undefined;
  const following = known.slice(place).filter(({ step, fact }) => step === first.step && fact?.$case !== "ending");
  return { kind, place, day: first.day, entries: kind === "reveal" ? [first] : following };
}
