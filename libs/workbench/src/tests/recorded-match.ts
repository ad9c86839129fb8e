import { runInThisContext } from "node:vm";
import { Failure } from "@orrery/local";
import type { LifecycleEvent, TurnEvent } from "@orrery/match/rules";
import type { Step, Table } from "../snapshot.ts";

const LOG = /^ *const log = (\[$.*?^ *\]);$\s*const match\b/ms;

type KitEvent = LifecycleEvent | TurnEvent;

/** After it, somebody is to move. */
function endsStep(event: KitEvent): boolean {
  return event.type === "TurnOpened" || (event.type === "SeatMoved" && event.waiting.length > 0);
}

/** The log in a test that `orrery pull` wrote, cut into steps. */
export function recordedMatch(test: string): { table: Partial<Table>; steps: Step[] } {
  const source = LOG.exec(test)?.[1];
  const log: KitEvent[] = source ? runInThisContext(source) : [];
  if (log[0]?.type !== "MatchOpened") throw new Failure("That file holds no log, as a pulled test does.");
  const starts = [0, ...log.flatMap((event, at) => (endsStep(event) && at + 1 < log.length ? [at + 1] : []))];
  const [opening, ...later] = starts.map((start, at) => log.slice(start, starts[at + 1]));
  return {
    table: { seats: log[0].seats.length, opening },
    steps: later.map((events) => ({ kind: "recorded", events })),
  };
}
