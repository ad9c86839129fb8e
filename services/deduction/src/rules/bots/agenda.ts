import { BotTask, type BotTurn } from "@orrery/protocol/deduction/v1/events";
import { type Step, StepKind } from "@orrery/protocol/deduction/v1/play";
import type { Random } from "@orrery/rules";
import { everyone, isDebate, type Match, seatAt } from "../match.ts";

/** Long enough to read what the last step brought. */
const THINKING_MS = 4000;
/** Between two bots' turns to speak, of which many pass in silence. */
const BEAT_MS = 1400;
const MAX_TALK_MS = 32_000;
/** Of a debate: the talk is over by the first, and bots vote at the second if some person is still not ready. */
const SHARE = { talk: 0.4, vote: 0.75 };
/** If bots were anonymous only early in a debate, an anonymous act at any other time would be known for a person's. */
const CHANCE_OF_STRAY_MOMENT = 0.15;

type Beat = Omit<BotTurn, "afterMs">;

const REPLY: Beat = { task: BotTask.REPLY, seat: undefined };

export function livingBots(match: Match): number[] {
  return everyone(match).filter((id) => seatAt(match, id).bot);
}

/** A step does not close on readiness while one of these is to come. */
export function isTalk({ task }: BotTurn): boolean {
  return task !== BotTask.CHOOSE && task !== BotTask.SCHEME;
}

/**
 * Bots speak in an order drawn by lot and choose together, at times that follow from public facts alone. What is
 * anonymous happens at a random moment for each bot, as it would be traced to a bot if it came with their signed lines.
 */
export function planBotTurns(match: Match, step: Step, lengthMs: number, random: Random): BotTurn[] {
  const bots = livingBots(match);
  if (bots.length === 0) return [];
  const debated = isDebate(step);
  const talk = debated ? spread(beatsOf(step, bots, random), lengthMs) : [];
  const chooseMs = Math.floor(debated ? lengthMs * SHARE.vote : Math.min(THINKING_MS, lengthMs / 2));
  const earlyMs = talk.at(-2)?.afterMs ?? chooseMs;

  const schemes = bots.flatMap((seat) => {
    const strays = random.chance(CHANCE_OF_STRAY_MOMENT);
    if (!strays && !debated) return [];
    const afterMs = random.between(Math.floor(earlyMs / 10), Math.floor(strays ? lengthMs : earlyMs) - 1);
    return { task: BotTask.SCHEME, afterMs, seat };
  });
  const choose = { task: BotTask.CHOOSE, afterMs: chooseMs, seat: undefined };
  return [...talk, ...schemes, choose].sort((one, other) => one.afterMs - other.afterMs);
}

function beatsOf({ kind, candidates }: Step, bots: readonly number[], random: Random): Beat[] {
  const each = (task: BotTask, seats: readonly number[]): Beat[] =>
    random.shuffled(seats).map((seat) => ({ task, seat }));
  const close = [REPLY, { task: BotTask.LISTEN, seat: undefined }];
  if (kind === StepKind.LYNCH) {
    const debate = each(BotTask.ARGUE, bots);
    return [...each(BotTask.REPORT, bots), ...debate, REPLY, ...close];
  }
  const accused = bots.filter((seat) => candidates.includes(seat));
  return [...each(BotTask.REPORT, accused), REPLY, ...close];
}

/** The last is a pause, for the last words to be read. */
function spread(beats: readonly Beat[], lengthMs: number): BotTurn[] {
  const spanMs = Math.min((beats.length + 1) * BEAT_MS, MAX_TALK_MS, lengthMs * SHARE.talk);
  const unitMs = spanMs / (beats.length + 3);
  return beats.map((beat, at) => ({
    ...beat,
    afterMs: Math.floor((at + (at === beats.length - 1 ? 4 : 2)) * unitMs),
  }));
}
