import { BotTask } from "@orrery/protocol/deduction/v1/events";
import { Chat } from "@orrery/protocol/deduction/v1/play";
import type { Draft } from "../draft.ts";
import { isDebate, type Seat, seatAt, seemsAlive } from "../match.ts";
import type { Move } from "../messages.ts";
import { livingBots } from "./agenda.ts";
import { chargedBy } from "./square.ts";

const REPLY_MS = 2000;
const READING_MS = 3000;
export const ANSWER_MS = 15_000;

/**
 * After a phrase in the square: bots answer a person's, and an accused person is given time to answer even if they
 * were ready. Only the phrase decides, so the step's length tells nothing more.
 */
export function followUp(draft: Draft, speaker: Seat, move: Move): void {
  const { match, nowMs } = draft;
  if (move.type !== "Say" || move.chat !== Chat.SQUARE || !move.statement || livingBots(match).length === 0) return;
  const { step, openedAtMs, pausedAtMs } = match.turn;
  const elapsedMs = Math.max(0, (pausedAtMs ?? nowMs) - openedAtMs);
  const plan = (task: BotTask, inMs: number): void =>
    draft.emit({ type: "BotTurnPlanned", turn: { task, afterMs: elapsedMs + inMs, seat: undefined } });

  const charged = chargedBy(move.statement);
  const accused = charged === undefined || !isDebate(step) ? undefined : seatAt(match, charged);
  const owesTime = accused && !accused.bot && seemsAlive(accused);
  if (!speaker.bot) plan(BotTask.REPLY, REPLY_MS);
  if (owesTime || !speaker.bot) plan(BotTask.LISTEN, owesTime ? ANSWER_MS : REPLY_MS + READING_MS);
}
