import { Chat } from "@orrery/protocol/deduction/v1/play";
import { Random } from "@orrery/rules";
import { planBotTurns } from "../src/rules/bots/agenda.ts";
import { takeBotTurn } from "../src/rules/bots/turns.ts";
import { Draft } from "../src/rules/draft.ts";
import { type Match, viewFor } from "../src/rules/index.ts";

const STEP_MS = 60_000;
/** In the others, bots make claims that may be lies, or speak to allies who know them. */
const CHATS_OF_STRANGERS: readonly Chat[] = [Chat.SECT, Chat.DEAD];

/** What one viewer learns of a step that bots play in every other seat, apart from their claims. */
export function heardFromBots(match: Match, { seed, playerId }: { seed: string; playerId: string }): unknown[] {
  const draft = new Draft(match, { nowMs: 0, random: new Random(seed) });
  for (const { id, playerId: holder } of match.seats) {
    if (holder !== playerId) draft.emit({ type: "SeatTakenOver", seat: id, playerId: `bot-${id}`, bot: true });
  }
  return planBotTurns(draft.match, match.turn.step, STEP_MS, draft.random).map((turn) => {
    takeBotTurn(draft, turn);
    const { ready, dueAtMs, chats } = viewFor(draft.match, playerId);
    return [turn.afterMs, ready, dueAtMs, chats.filter(({ chat }) => CHATS_OF_STRANGERS.includes(chat))];
  });
}
