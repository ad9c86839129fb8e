import { BotTask, type BotTurn } from "@orrery/protocol/deduction/v1/events";
import { inPack } from "../camps.ts";
import { CHATS, canRead } from "../chats.ts";
import type { Draft } from "../draft.ts";
import { required } from "../lists.ts";
import { everyone, isNight, type Match, type Seat, seatAt } from "../match.ts";
import type { Move } from "../messages.ts";
import { act } from "./act.ts";
import { botMoves, choice } from "./bot.ts";
import { followUp } from "./follow-up.ts";

export function takeBotTurn(draft: Draft, { task, seat }: BotTurn): void {
  const { match } = draft;
  if (task === BotTask.LISTEN) return;
  const isDue = (id: number): boolean => task !== BotTask.CHOOSE || !match.turn.choices[id]?.ready;
  const bots = everyone(match).filter((id) => (seat ?? id) === id && seatAt(match, id).bot && isDue(id));
  // Whoever speaks first sways the rest, so it must not always be the same seat.
  for (const id of draft.random.shuffled(bots)) {
    const moves = act(draft, id, (mind) => botMoves(mind, task));
    if (task === BotTask.CHOOSE) passUnlessReady(draft, id);
    else for (const move of moves) hear(draft, seatAt(match, id), move);
  }
}

/** A bot that could not choose leaves its seat's choice as it is, which is a pass at first, and keeps nobody waiting. */
function passUnlessReady(draft: Draft, seat: number): void {
  const { ready, actions } = required(draft.match.turn.choices[seat]);
  if (!ready) draft.emit({ type: "ChoiceMade", seat, actions, ready: true });
}

/** What the bots do about a move that has been made. */
export function hear(draft: Draft, mover: Seat, move: Move): void {
  followUp(draft, mover, move);
  if (draft.match.turn.pausedAtMs === undefined) reconsider(draft, mover, move);
}

/** Bots that have already chosen think again when someone tells them something, or casts a ballot in their pack. */
function reconsider(draft: Draft, mover: Seat, move: Move): void {
  const { match } = draft;
  for (const id of everyone(match)) {
    const seat = seatAt(match, id);
    const chosen = match.turn.choices[id];
    if (!seat.bot || !chosen?.ready || !heeds(match, seat, mover, move)) continue;
    act(draft, id, (mind) => {
      const anew = choice(mind);
      return JSON.stringify(anew.actions) === JSON.stringify(chosen.actions) ? [] : [anew];
    });
  }
}

function heeds(match: Match, bot: Seat, mover: Seat, move: Move): boolean {
  if (move.type === "Say") return CHATS.some((rule) => rule.chat === move.chat && canRead(match, bot, rule));
  return move.type === "UsePower" || (isNight(match.turn.step) && inPack(mover) && inPack(bot));
}
