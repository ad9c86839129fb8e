import { TableSettings } from "@orrery/protocol/deduction/v1/table";
import { fold, Random } from "@orrery/rules";
import type { Match, MatchEvent, TablePreset } from "../../rules/index.ts";
import { game, matchRules } from "../../rules/lycantyr.ts";

/** Far beyond any real game, so that a game which never ends is counted rather than waited for. */
const MAX_DEADLINES = 20_000;

export type Watcher = (before: Match, events: readonly MatchEvent[], after: Match) => void;

/** One game between bots, through the same decider and clock as a served match. */
export function playWithBots(preset: TablePreset, seed: string, watch?: Watcher): Match {
  const context = { nowMs: 0, random: new Random(seed), content: [preset] };
  const entrants = Array.from({ length: preset.seats }, (_, id) => ({ playerId: `bot-${id}`, bot: true }));
  const settings = TableSettings.create({ preset: preset.name });
  const table = { matchId: "simulation", roomId: "", hostId: "host", seats: entrants, settings };
  const started = matchRules.decide(null, { type: "OpenMatch", ...table }, context);
  if (!started.accepted) throw new Error(started.message);

  let match = fold(matchRules, null, started.events);
  const state = (): Match => match?.state ?? game.initial;
  watch?.(game.initial, started.events as MatchEvent[], state());
  for (let fired = 0; fired < MAX_DEADLINES; fired++) {
    const [deadline] = matchRules.clock.deadlines(match);
    if (!deadline) break;
    context.nowMs = deadline.dueAtMs;
    const before = state();
    const events = matchRules.clock.expire(match, deadline.step, context);
    match = fold(matchRules, match, events);
    watch?.(before, events as MatchEvent[], state());
  }
  return state();
}
