import type { Script } from "../rules/trial/script.ts";
import type { Finding } from "./finding.ts";
import type { Subject } from "./subject.ts";
import { isAccepted, sizesOf } from "./tables.ts";

/** In steps played, so that the result does not depend on the machine. A match that never ends counts for many. */
const BUDGET = 20_000;
const ENDLESS_COST = 2500;

export function isShorter({ script }: Finding, { script: other }: Finding): boolean {
  const settings = (of: Script): number => Object.keys(of.settings ?? {}).length;
  return (
    (script.steps.length - other.steps.length || script.seats - other.seats || settings(script) - settings(other)) < 0
  );
}

/** Takes away steps, seats and settings for as long as the fault stays. */
export function shrink(subject: Subject, found: Finding): Finding {
  let best = found;
  let spent = 0;
  for (let hasShrunk = true; hasShrunk; ) {
    hasShrunk = false;
    for (const script of simpler(subject, best.script)) {
      spent += 1 + script.steps.length + (best.ending.length > 1 && best.kind === "endless" ? ENDLESS_COST : 0);
      if (spent > BUDGET) return best;
      const next = best.again(script);
      if (!next || !isShorter(next, best)) continue;
      [best, hasShrunk] = [next, true];
      break;
    }
  }
  return best;
}

function* simpler(subject: Subject, script: Script): Generator<Script> {
  const { steps, seats, settings = {} } = script;
  for (let length = steps.length; length > 0; length = length > 4 ? Math.ceil(length / 2) : length - 1) {
    const stride = length > 4 ? length : 1;
    for (let from = 0; from + length <= steps.length; from += stride)
      yield { ...script, steps: steps.toSpliced(from, length) };
  }
  const tables = [
    ...sizesOf(subject).flatMap((size) => (size < seats ? [{ ...script, seats: size }] : [])),
    ...Object.keys(settings).map((unset) => ({
      ...script,
      settings: Object.fromEntries(Object.entries(settings).filter(([field]) => field !== unset)),
    })),
  ];
  for (const table of tables) {
    try {
      if (!isAccepted(subject, table)) continue;
    } catch {
      // That may be the very fault.
    }
    yield table;
  }
}
