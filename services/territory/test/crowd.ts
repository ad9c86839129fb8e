import { setTimeout as sleep } from "node:timers/promises";
import type { Bot } from "@orrery/e2e/crowd/bot.ts";
import type { GameCrowd } from "@orrery/e2e/crowd/games.ts";
import { Stakeout } from "@orrery/e2e/crowd/stakeout.ts";
import { isRefusal } from "@orrery/protocol";
import { CellState, ChallengeKind, Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import { quizLeaks } from "./leaks.ts";
import { rightChoice, skilledRun, worldId } from "./vesper.ts";

const RIGHT_ANSWERS = 0.9;
/** The server's clock may be a little behind the bot's. */
const CLOCK_MARGIN_MS = 200;

async function playQuiz(bot: Bot, started, think: () => Promise<void>, stakeout?: Stakeout) {
  const { attemptId } = started;
  await stakeout?.look({ worldId, attemptId, cellId: started.cellId, id: attemptId });
  const sent = [];
  let answered = 0;
  const hear = ({ attempt }) => {
    if (attempt?.attemptId === attemptId) sent.push({ quiz: attempt.quiz, answered });
    return attempt;
  };
  using _journey = bot.follow(Territory, "getJourney", { worldId }, hear);
  let attempt = hear({ attempt: started });
  while (!attempt.result) {
    const step = { worldId, attemptId, questionNumber: attempt.quiz.marked.length + 1 };
    try {
      const { question } = hear(await bot.command(Territory, "nextQuestion", step)).quiz;
      await think();
      const choice = question && bot.random.chance(RIGHT_ANSWERS) ? rightChoice(question) : 0;
      answered = step.questionNumber;
      attempt = hear(await bot.command(Territory, "answerQuestion", { ...step, choice }));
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

const isQuiz = (challenge) => challenge?.kind === ChallengeKind.QUIZ;

/** Starts a challenge that `isWanted`, given the last one, on a new cell where it can. */
async function playChallenge(bot: Bot, isWanted, think: () => Promise<void>, isFinishing = () => false) {
  const { cells, attempt: last } = await bot.ask(Territory, "getJourney", { worldId });
  const wanted = cells.filter((cell) => isWanted(cell, last));
  const fresh = wanted.filter(({ state }) => state === CellState.AVAILABLE);
  const cell = bot.random.pick([fresh, wanted, cells].find(({ length }) => length > 0));
  const { cellId } = cell;
  const stakeout = isQuiz(cell) ? await Stakeout.begin(bot, { worldId, cellId }) : undefined;

  const { attempt } = await bot.command(Territory, "startAttempt", { worldId, cellId, difficulty: Difficulty.EASY });
  const { result } = await (isQuiz(attempt)
    ? playQuiz(bot, attempt, think, stakeout)
    : playMiniGame(bot, attempt, isFinishing));
  bot.promise(`territory:attempt:${attempt.attemptId}`, result.coins);
  for (const { name, coins } of result.achievements) bot.promise(`territory:achievement:${worldId}:${name}`, coins);
}

/** Takes quizzes and mini-games in turn. */
export function playTerritory([bot]: Bot[], think: () => Promise<void>, isFinishing?: () => boolean) {
  return playChallenge(bot, (cell, last) => isQuiz(cell) !== isQuiz(last), think, isFinishing);
}

/** A mini-game runs in real time on the device, so only quizzes can keep a server busy. */
function playTerritoryQuiz([bot]: Bot[], think: () => Promise<void>) {
  return playChallenge(bot, isQuiz, think, () => true);
}

export const crowd: GameCrowd = {
  title: "Territory quiz",
  seats: 1,
  play: playTerritory,
  playFlatOut: playTerritoryQuiz,
  moves: ["answerQuestion"],
  probe: [Territory, "listWorlds"],
};
