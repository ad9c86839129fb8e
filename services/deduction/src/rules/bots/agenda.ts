import { BotTask, type BotTurn } from "@orrery/protocol/deduction/v1/events";
import type { Step } from "@orrery/protocol/deduction/v1/play";
import type { Random } from "@orrery/rules";
import { isDebate, type Match, seemsAlive } from "../match.ts";

/** Long enough to read what the last step brought. */
const THINKING_MS = 4000;
/** Long enough for people to have spoken, and used their own powers, before the bots vote. */
const DEBATE_MS = 20_000;

/** If bots were anonymous only early in a debate, an anonymous act at any other time would be known for a person's. */
const CHANCE_OF_STRAY_MOMENT = 0.15;

/**
 * All bots speak and choose together, at times that follow from the step's length alone. What is anonymous happens at
 * a random moment for each bot, as it would be traced to a bot if it came with their signed lines.
 */
export function planBotTurns(match: Match, step: Step, lengthMs: number, random: Random): BotTurn[] {
  const bots = match.seats.filter((seat) => seat.bot && seemsAlive(seat));
  if (bots.length === 0) return [];
  const debated = isDebate(step);
  const chooseMs = Math.floor(Math.min(debated ? DEBATE_MS : THINKING_MS, lengthMs / 2));
  const choose = { task: BotTask.CHOOSE, afterMs: chooseMs };
  const report = debated ? [{ task: BotTask.REPORT, afterMs: Math.floor(chooseMs / 4) }] : [];

  const schemes = bots.flatMap(({ id }) => {
    const strays = random.chance(CHANCE_OF_STRAY_MOMENT);
    if (!strays && !debated) return [];
    const afterMs = random.between(Math.floor(chooseMs / 10), Math.floor(strays ? lengthMs : chooseMs) - 1);
    return { task: BotTask.SCHEME, afterMs, seat: id };
  });
  return [...report, ...schemes, choose].sort((one, other) => one.afterMs - other.afterMs);
}
