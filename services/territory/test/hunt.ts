import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Attempt, Difficulty } from "@orrery/protocol/territory/v1/play";
import { TerritoryServiceDefinition as Territory } from "@orrery/protocol/territory/v1/territory";
import type { OrreryClient } from "@orrery/sdk";
import { scratchFolder } from "@orrery/testkit/servers";
import { afterAll } from "vitest";

const folder = scratchFolder();
afterAll(() => folder.remove());

export function saved(name: string, content: string | Uint8Array): string {
  const path = join(folder.path, name);
  writeFileSync(path, content);
  return path;
}

/** A square town, `width` degrees wide. */
export function outline(name: string, width = 0.06): string {
  const [west, south, east, north] = [6, 46, 6 + width, 46 + width];
  const ring = [
    [west, south],
    [east, south],
    [east, north],
    [west, north],
    [west, south],
  ];
  return JSON.stringify({ type: "Feature", properties: { name }, geometry: { type: "Polygon", coordinates: [ring] } });
}

/** The right answer to each is "Sûr", unless another is given. */
export function trivia(category: string, right = "S&ucirc;r"): string {
  const results = Array.from({ length: 6 }, (_, index) => ({
    type: "multiple",
    difficulty: "medium",
    category,
    question: `${category} &quot;${index}&quot;?`,
    correct_answer: right,
    incorrect_answers: ["S&ucirc;r", "Faux", "Jamais"].filter((choice) => choice !== right),
  }));
  return JSON.stringify({ response_code: 0, results });
}

export async function start(
  client: OrreryClient,
  worldId: string,
  difficulty: Difficulty = Difficulty.EASY,
): Promise<Attempt> {
  const { map } = await client.call(Territory, "getMap", { worldId });
  return (await client.call(Territory, "startAttempt", { worldId, cellId: map!.startCellIds[0], difficulty })).attempt!;
}

/** Gives the same answer to every question that is left. */
export async function finish(
  client: OrreryClient,
  worldId: string,
  started: Attempt,
  answer = "Sûr",
): Promise<Attempt> {
  let attempt = started;
  while (!attempt.result) {
    const step = { worldId, attemptId: attempt.attemptId, questionNumber: attempt.quiz!.marked.length + 1 };
    const asked = await client.call(Territory, "nextQuestion", step);
    const choice = asked.attempt!.quiz!.question!.choices.indexOf(answer);
    attempt = (await client.call(Territory, "answerQuestion", { ...step, choice })).attempt!;
  }
  return attempt;
}
