import type { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { fold, Random } from "@orrery/rules";
import { clock } from "../rules/clock.ts";
import { lycantyr, type Match, type MatchEvent, type Presets } from "../rules/index.ts";

/** Far beyond any real game, so that a game which never ends is counted rather than waited for. */
const MAX_DEADLINES = 20_000;

export interface BotTable {
  readonly presets: Presets;
  readonly seats: number;
  readonly settings: TableSettings;
}

export type Watcher = (before: Match, events: readonly MatchEvent[], after: Match) => void;

/** One game between bots, through the same decider and clock as a served match. */
export function playWithBots({ presets, seats, settings }: BotTable, seed: string, watch?: Watcher): Match {
  const context = { nowMs: 0, random: new Random(seed), content: presets };
  const entrants = Array.from({ length: seats }, (_, id) => ({ playerId: `bot-${id}`, bot: true }));
  const table = { matchId: "simulation", roomId: "", hostId: "host", seats: entrants, settings };
  const started = lycantyr.decide(lycantyr.initial, { type: "StartMatch", ...table }, context);
  if (!started.accepted) throw new Error(started.message);

  let match = fold(lycantyr, lycantyr.initial, started.events);
  for (let fired = 0; fired < MAX_DEADLINES; fired++) {
    const [deadline] = clock.deadlines(match);
    if (!deadline) break;
    context.nowMs = deadline.dueAtMs;
    const before = match;
    const events = clock.expire(match, deadline.step, context);
    match = fold(lycantyr, match, events);
    watch?.(before, events, match);
  }
  return match;
}
