import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import { isResumed } from "@orrery/e2e/crowd/sitting.ts";
import type { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { isRefusal } from "@orrery/protocol";
import { CellState, ChallengeKind } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { quizLeaks } from "./leaks.ts";
import { answerFor, questionBehind, skilledRun, worldId } from "./vesper.ts";

const RIGHT_ANSWERS = 0.9;
/** The server's clock may be a little behind the bot's. */
const CLOCK_MARGIN_MS = 200;

async function playQuiz(bot: Bot, started, think: () => Promise<void>, stakeout?: Stakeout) {
  const { attemptId } = started;
  await stakeout?.look({ worldId, attemptId, cellId: started.cellId, id: attemptId });
  const sent = [];
  let answered = started.quiz.marked.length;
  const hear = ({ attempt }) => {
    if (attempt?.attemptId === attemptId) sent.push({ quiz: attempt.quiz, answered });
    return attempt;
  };
  using _journey = bot.follow(Territory, "getJourney", { worldId }, hear);
  let attempt = hear({ attempt: started });
  while (!attempt.result) {
    const step = { worldId, attemptId, questionNumber: attempt.quiz.marked.length + 1 };
    try {
      const { question } = hear(await bot.once(Territory, "nextQuestion", step, step)).quiz;
      await think();
      const given = chooseAnswer(bot, question);
      answered = step.questionNumber;
      attempt = hear(await bot.command(Territory, "answerQuestion", { ...step, ...given }));
    } catch (error) {
      // A question's time runs on while the bot is cut off from a service that is up.
      if (!isRefusal(error, "question_closed") && !isRefusal(error, "attempt_over")) throw error;
      attempt = hear(await bot.ask(Territory, "getJourney", { worldId }));
      if (attempt.quiz.marked.length < step.questionNumber) throw error;
    }
  }
  bot.searchForLeaks(quizLeaks, { sent, marked: attempt.quiz.marked });
  const [first, ...later] = attempt.quiz.marked.map(({ text }) => JSON.stringify(text));
  stakeout?.judge(
    later.map((text) => ({ what: "a question before its turn", text })),
    [{ what: "another's question", text: first }],
  );
  return attempt;
}

/** A run must take as long as it says. A bot that is told to hurry gives up, which takes no time. */
async function playMiniGame(bot: Bot, { attemptId, kind, miniGame }, isFinishing: () => boolean) {
  const startedAtMs = Date.now();
  const run = skilledRun(kind, miniGame);
  const isPlayed = () => Date.now() > startedAtMs + run.playedMs + CLOCK_MARGIN_MS;
  while (!isPlayed() && !isFinishing()) await sleep(100);
  const { inputs, score } = isPlayed() ? run : { inputs: new Uint8Array(), score: undefined };
  const { attempt } = await bot.command(Territory, "submitRun", { worldId, attemptId, inputs });
  if (score !== undefined && attempt.score.total !== score) {
    throw new Error(`A run of ${score} points was marked ${attempt.score.total}.`);
  }
  return attempt;
}

export const isQuiz = (challenge) => challenge?.kind === ChallengeKind.QUIZ;

/** Another release's island has questions that today's lacks, or asks in another kind. */
function isKnown(shown): boolean {
  const question = shown && questionBehind(shown);
  return Boolean(question && (shown.form || !question.kind));
}

export const chooseAnswer = (bot: Bot, question) =>
  isKnown(question) ? answerFor(question, bot.random.chance(RIGHT_ANSWERS)) : { choice: 0 };

/** One that `isWanted`, and a new one where it can. */
export function chooseCell(bot: Bot, cells, isWanted) {
  const wanted = cells.filter(isWanted);
  const fresh = wanted.filter(({ state }) => state === CellState.AVAILABLE);
  return bot.random.pick([fresh, wanted, cells].find(({ length }) => length > 0));
}

/** Plays an attempt to its end, from wherever it stands. */
export async function playAttempt(bot: Bot, started, think, isFinishing: () => boolean, stakeout?: Stakeout) {
  const attempt = isResumed() ? (await bot.ask(Territory, "getJourney", { worldId })).attempt : started;
  assert.equal(attempt.attemptId, started.attemptId, "The journey is at the attempt that was confirmed last");
  if (attempt.result) return attempt;
  return isQuiz(attempt) ? playQuiz(bot, attempt, think, stakeout) : playMiniGame(bot, attempt, isFinishing);
}

export function promiseAchievements(bot: Bot, achievements): void {
  for (const { name, coins } of achievements) bot.promise(`territory:achievement:${worldId}:${name}`, coins);
}

export function promiseResult(bot: Bot, { attemptId, result }): void {
  bot.promise(`territory:attempt:${attemptId}`, result.coins);
  promiseAchievements(bot, result.achievements);
}
