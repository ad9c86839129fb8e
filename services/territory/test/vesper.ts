import { globSync, readFileSync } from "node:fs";
import { type Attempt, ChallengeKind, Difficulty, type MiniGame } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import type { OrreryClient } from "@orrery/sdk";
import { topicSeed } from "../src/seeds/question-seed.ts";
import { type Game, replay } from "../src/shared/index.ts";
import { scriptedInputs } from "../src/shared/players/index.ts";
import { answerTo } from "./answers.ts";

export const worldId = "vesper";

const QUESTIONS = new Map(
  globSync(`${import.meta.dirname}/../../../seeds/territory/questions/*.json`)
    .flatMap((file) => topicSeed.parse(JSON.parse(readFileSync(file, "utf8"))))
    .map((question) => [question.text.original, question]),
);

/** The island's question that is shown, in English. */
export const questionBehind = ({ text }) => QUESTIONS.get(text)!;

/** As AnswerQuestion and an offline result take it. */
export const answerFor = (shown, isRight = true) => answerTo(questionBehind(shown), shown, isRight);

/** One letter for each question: `r` right, `w` wrong. */
export async function answer(client: OrreryClient, started: Attempt, letters: string): Promise<Attempt> {
  let attempt = started;
  for (const letter of letters) {
    const step = { worldId, attemptId: attempt.attemptId, questionNumber: attempt.quiz!.marked.length + 1 };
    const { question } = (await client.call(Territory, "nextQuestion", step)).attempt!.quiz!;
    attempt = (await client.call(Territory, "answerQuestion", { ...step, ...answerFor(question, letter === "r") }))
      .attempt!;
  }
  return attempt;
}

const GAMES: Partial<Record<ChallengeKind, Game>> = {
  [ChallengeKind.SPIRIT_MAZE]: "maze",
  [ChallengeKind.SENTINEL_GAZE]: "sentinel",
  [ChallengeKind.COSMIC_COLLECTOR]: "collector",
};

/** A skilled run on Easy, and the score that the device would show. */
export function skilledRun(
  kind: ChallengeKind,
  miniGame: MiniGame,
): { inputs: Uint8Array; score: number; passed: boolean; playedMs: number } {
  const setup = { ...miniGame, game: GAMES[kind]!, difficulty: Difficulty.EASY };
  const inputs = scriptedInputs(setup, "skilled");
  const outcome = replay(setup, inputs);
  if ("problem" in outcome) throw new Error(outcome.problem);
  return { inputs, score: outcome.score.total, passed: outcome.passed, playedMs: outcome.playedMs };
}
