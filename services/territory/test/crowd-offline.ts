import assert from "node:assert/strict";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { Activity } from "@orrery/e2e/crowd/games.ts";
import { OfflineServiceDefinition as Offline } from "@orrery/protocol/territory/v1/offline";
import { CellState, Difficulty } from "@orrery/protocol/territory/v1/play";
import { chooseAnswer, chooseCell, isQuiz, promiseResult } from "./attempts.ts";
import { ticketLeaks } from "./leaks.ts";
import { worldId } from "./vesper.ts";

/** Only a player's latest hundred tickets stay good, and the audit sends every result again. */
const RESULTS_PER_TICKET = 500;

const partsOf = ({ parts }) => parts.map(({ choice, text }) => choice ?? text);

async function playAway(bot: Bot, think: () => Promise<void>) {
  const synced = bot.confirmed.filter(({ method }) => method === "submitOfflineResult").length;
  // Under one command id it is one ticket, with its cells as they are now.
  const commandId = `download-of-ticket-${Math.floor(synced / RESULTS_PER_TICKET)}`;
  const { ticket } = await bot.ask(Offline, "downloadTicket", { worldId }, commandId);
  bot.searchForLeaks(ticketLeaks, ticket);
  const quizzes = ticket.cells
    .map(({ challenge, hands }) => ({ ...challenge.cell, hands }))
    .filter((cell) => isQuiz(cell) && cell.state !== CellState.UNSEEN);
  const { cellId, hands } = chooseCell(bot, quizzes, isQuiz);
  const [{ difficulty, questions }] = hands.filter((hand) => hand.difficulty === Difficulty.EASY);
  const answers = [];
  for (const index of questions) {
    await think();
    await think();
    answers.push(chooseAnswer(bot, ticket.questions[index]));
  }
  return { worldId, ticketId: ticket.ticketId, number: synced + 1, cellId, difficulty, answers };
}

/** Takes a quiz from a ticket, and syncs it twice, as a device does that never heard the first answer. */
export const offline: Activity = {
  seats: 1,
  async play([bot], think) {
    const result = bot.earlier("submitOfflineResult")?.request ?? (await playAway(bot, think));
    const { attempt } = await bot.once(Offline, "submitOfflineResult", result);
    assert.deepEqual(
      attempt.quiz.marked.map(({ chosen, response }) => chosen ?? partsOf(response)),
      result.answers.map(({ choice, response }) => choice ?? partsOf(response)),
    );
    promiseResult(bot, attempt);
    await assert.rejects(bot.command(Offline, "submitOfflineResult", result), { code: "already_counted" });
  },
};
