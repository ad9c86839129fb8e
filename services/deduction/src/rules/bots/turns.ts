import { BotTask, type BotTurn } from "@orrery/protocol/deduction/v1/events";
import { Chat } from "@orrery/protocol/deduction/v1/play";
import { inPack } from "../camps.ts";
import type { Draft } from "../draft.ts";
import { everyone, isNight, type Seat, seatAt } from "../match.ts";
import type { Move } from "../messages.ts";
import { play } from "../moves.ts";
import { viewFrom } from "../view/view.ts";
import { botMoves, choice } from "./bot.ts";
import { Mind } from "./mind.ts";

export function takeBotTurn(draft: Draft, { task, seat }: BotTurn): void {
  const { match } = draft;
  const waiting = everyone(match).filter(
    (id) => (seat ?? id) === id && seatAt(match, id).bot && !match.turn.choices[id]?.ready,
  );
  // Whoever speaks first sways the rest, so it must not always be the same seat.
  const order = task === BotTask.CHOOSE ? draft.random.shuffled(waiting) : waiting;
  for (const id of order) act(draft, id, (mind) => botMoves(mind, task));
}

/** Bots that have already chosen think again when a person tells them something, or casts a ballot in their pack. */
export function reconsider(draft: Draft, person: Seat, move: Move): void {
  const { match } = draft;
  const withPack = isNight(match.turn.step) && inPack(person);
  const byDay =
    !isNight(match.turn.step) && move.type !== "Choose" && !(move.type === "Say" && move.chat === Chat.DEAD);
  if (!withPack && !byDay) return;
  for (const id of everyone(match)) {
    const seat = seatAt(match, id);
    const chosen = match.turn.choices[id];
    if (!seat.bot || !chosen?.ready || (withPack && !inPack(seat))) continue;
    act(draft, id, (mind) => {
      const anew = choice(mind);
      return JSON.stringify(anew.actions) === JSON.stringify(chosen.actions) ? [] : [anew];
    });
  }
}

/** A bot gets its seat's view and nothing else, and its moves are checked like anyone's. */
function act(draft: Draft, id: number, think: (mind: Mind) => Move[]): void {
  for (const move of think(new Mind(viewFrom(draft.match, seatAt(draft.match, id)), draft.random))) {
    const refusal = play(draft, seatAt(draft.match, id), move);
    // A bot cannot see how much of its seat's ration is spent, and its last choice stands.
    if (refusal && !refusal.code.startsWith("too_many_")) {
      throw new Error(`A bot's ${move.type} was refused: ${refusal.message}`);
    }
  }
}
