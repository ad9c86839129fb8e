import { CellState, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import type { Bot } from "./bot.ts";

/** The right answers that any bot has been shown, by question. */
const learnt = new Map<string, string>();

export async function playTerritory([bot]: Bot[], think: () => Promise<void>): Promise<void> {
  const { worlds } = await bot.ask(Territory, "listWorlds");
  const { worldId } = worlds.find(({ builtIn }) => builtIn);
  const { cells } = await bot.ask(Territory, "getJourney", { worldId });
  const quizzes = cells.filter(({ kind }) => kind === ChallengeKind.QUIZ);
  const { cellId } = quizzes.find(({ state }) => state === CellState.AVAILABLE) ?? bot.random.pick(quizzes);

  let { attempt } = await bot.command(Territory, "startAttempt", { worldId, cellId, difficulty: Difficulty.EASY });
  while (!attempt.result) {
    await think();
    const step = { worldId, attemptId: attempt.attemptId, questionNumber: attempt.quiz.marked.length + 1 };
    try {
      const { question } = (await bot.command(Territory, "nextQuestion", step)).attempt.quiz;
      const choice = Math.max(0, question?.choices.indexOf(learnt.get(question.text)) ?? 0);
      ({ attempt } = await bot.command(Territory, "answerQuestion", { ...step, choice }));
    } catch (error) {
      // A question's time runs on while the bot is cut off from a service that is up.
      ({ attempt } = await bot.ask(Territory, "getJourney", { worldId }));
      if (attempt.quiz.marked.length < step.questionNumber) throw error;
    }
  }
  for (const { text, choices, correctChoices } of attempt.quiz.marked) learnt.set(text, choices[correctChoices[0]]);
  bot.promised += attempt.result.coins;
}
