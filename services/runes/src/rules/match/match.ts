import type { Choice, Mage } from "@orrery/protocol/runes/v1/arena";
import type { GetMatchResponse } from "@orrery/protocol/runes/v1/runes";
import type { SpellBook } from "@orrery/protocol/runes/v1/spells";
import { BotFault, type Context, type Deadline, type Decider, fold, tolerate } from "@orrery/rules";
import { chooseAsBot } from "../bots/bot.ts";
import { choiceProblem, flowerProblem, PASS } from "../choice.ts";
import { RULES_VERSION } from "../settings.ts";
import { decideMatch } from "./decide.ts";
import { abort, resolve, withConsequences } from "./progress.ts";
import { evolveMatch, type Match, type MatchCommand, type MatchEvent, type MatchState, yetToChoose } from "./state.ts";
import { matchView } from "./view.ts";

export const matchRules: Decider<MatchState, MatchCommand, MatchEvent, SpellBook> = {
  initial: null,
  decide: decideMatch,
  evolve: evolveMatch,
  clock: { deadlines, expire, abort, extend: (_step, dueAtMs) => ({ type: "TurnExtended", dueAtMs }) },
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
  for (const mage of yetToChoose(before).filter(({ bot }) => bot)) {
    const choice = botChoice(match, mage, context);
    const chosen = withConsequences(match, { type: "ChoiceMade", turn, seat: mage.seat, choice }, context);
    events.push(...chosen);
    match = fold<Match, MatchEvent>({ evolve: evolveMatch }, match, chosen);
  }
  const stillOpen = match.table.turn === turn && !match.ending;
  return step === `turn:${turn}` && stillOpen ? [...events, ...resolve(match, context)] : events;
}

/** A bot that fails passes, which is always legal. */
function botChoice(match: Match, mage: Mage, context: Context<SpellBook>): Choice {
  const [{ arena }, book] = [match.table, context.content];
  let choice: Choice | undefined;
  let cause: unknown;
  try {
    choice = chooseAsBot(matchView(match, mage.playerId) as GetMatchResponse, book, context.random.fork(mage.seat));
    cause = (choiceProblem(arena, mage, choice, book) ?? flowerProblem(arena, mage, choice, book))?.code;
    if (!cause) return choice;
  } catch (error) {
    cause = error;
  }
  tolerate(new BotFault(mage.seat, choice, cause), context);
  return PASS;
}
