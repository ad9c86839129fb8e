import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { type Context, type Deadline, type Decider, fold } from "@orrery/rules";
import { chooseAsBot } from "../bots/bot.ts";
import { RULES_VERSION } from "../settings.ts";
import { decideMatch } from "./decide.ts";
import { resolve } from "./progress.ts";
import { evolveMatch, type Match, type MatchCommand, type MatchEvent, type MatchState, yetToChoose } from "./state.ts";
import { matchView } from "./view.ts";

export const matchRules: Decider<MatchState, MatchCommand, MatchEvent, SpellBook> = {
  initial: null,
  decide: decideMatch,
  evolve: evolveMatch,
  clock: { deadlines, expire, extend: (_step, dueAtMs) => ({ type: "TurnExtended", dueAtMs }) },
  understands: (match) => !match || match.table.rulesVersion <= RULES_VERSION,
};

function deadlines(match: MatchState): Deadline[] {
  if (!match || match.ending) return [];
  const { turn, settings } = match.table;
  const pending: Deadline[] = [{ step: `turn:${turn}`, dueAtMs: match.dueAtMs, graceMs: settings.turnSeconds * 1000 }];
  if (yetToChoose(match).some(({ bot }) => bot)) pending.push({ step: `bots:${turn}`, dueAtMs: match.botsAtMs });
  return pending;
}

/** Bots choose on either deadline, so they lose no turn if the later one happens to fire first. */
function expire(before: MatchState, step: string, context: Context<SpellBook>): MatchEvent[] {
  if (!before || !deadlines(before).some((deadline) => deadline.step === step)) return [];
  const { turn } = before.table;
  const events: MatchEvent[] = [];
  let match = before;
  for (const { playerId, seat } of yetToChoose(before).filter(({ bot }) => bot)) {
    const view = matchView(match, playerId);
    const choice = view && chooseAsBot(view, context.content, context.random.fork(seat));
    const decision = decideMatch(match, { type: "Choose", playerId, turn, choice }, context);
    if (!decision.accepted) throw new Error(`A bot's choice was refused with ${decision.code}`);
    events.push(...decision.events);
    match = fold<Match, MatchEvent>({ evolve: evolveMatch }, match, decision.events);
  }
  const stillOpen = match.table.turn === turn && !match.ending;
  return step === `turn:${turn}` && stillOpen ? [...events, ...resolve(match, context)] : events;
}
