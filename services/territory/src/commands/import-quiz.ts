import { type Cli, counted, fromFile, readImport, textRead } from "@orrery/cli";
import { inLanguage } from "@orrery/files";
import { isRefusal } from "@orrery/protocol";
import {
  AtlasServiceDefinition,
  type ImportQuestionsRequest,
  type ImportQuestionsResponse,
} from "@orrery/protocol/territory/v1/atlas";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { readQuizFile } from "../importing/quiz-file.ts";
import { rightTexts } from "../rules/bank.ts";
import { reviewImport, withEffects } from "./effects.ts";
import { withSkipped } from "./files.ts";

interface Options {
  readonly world?: string;
  readonly replace?: boolean;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly effects?: boolean;
}

/** Each retry means that another import got through, so only that many at once use these up. */
const MAX_TRIES = 20;

function reported(question: Question): object {
  return {
    text: question.text?.original,
    choices: question.choices.map(({ original }) => original),
    correct: rightTexts(question),
    topic: question.topic?.original ?? "",
    difficulty: question.difficulty.replace("DIFFICULTY_", "").toLowerCase(),
  };
}

function asLine({ text, choices, correctChoices, topic }: Question): string {
  const marked = choices.map(({ original }, at) => (correctChoices.includes(at) ? `[${original}]` : original));
  return `${text?.original}  ${marked.join(" | ")}${topic ? `  (${topic.original})` : ""}`;
}

async function send(cli: Cli, request: ImportQuestionsRequest): Promise<ImportQuestionsResponse> {
  const territory = await cli.connect("territory");
  for (let tries = 1; ; tries++) {
    try {
      return await territory.call(AtlasServiceDefinition, "importQuestions", request);
    } catch (error) {
      if (!isRefusal(error, "import_overtaken") || tries === MAX_TRIES) throw error;
    }
  }
}

function inWords({ world, added, updated, unchanged, removed }: ImportQuestionsResponse): string {
  const others = Object.entries({ updated, "already there": unchanged, removed })
    .filter(([, amount]) => amount > 0)
    .map(([what, amount]) => `${amount.toLocaleString("en")} ${what}`);
  const changes = [`${counted(added, "question")} added`, ...others].join(", ");
  if (!world) return `${changes}. They wait for a world: \`orrery import world FILE\` makes one that plays them.`;
  return `${changes}. ${world.name} (id ${world.worldId}) now has ${counted(world.questionCount, "question")}.`;
}

export async function importQuiz(cli: Cli, path: string, options: Options): Promise<void> {
  const file = await readImport(path, options.encoding);
  const { format, questions, skipped, notes } = fromFile(file, readQuizFile);
  const report = {
    format,
    encoding: file.encoding ?? null,
    questions: questions.map(reported),
    skipped: inLanguage(skipped, "en"),
    notes: inLanguage(notes, "en"),
  };
  const told = (summary: string): string =>
    withSkipped([summary, ...textRead(file, questions.map(asLine))], skipped, notes);
  if (options.dryRun) {
    return cli.print(report, told(`Read ${counted(questions.length, "question")} as ${format}. Nothing was imported.`));
  }
  const request = { questions, worldId: options.world ?? "", replace: options.replace ?? false };
  if (options.effects) return reviewImport(cli, { questions: request, world: undefined });
  const response = await send(cli, request);
  const { world: target, ...counts } = response;
  cli.print(
    { worldId: target?.worldId ?? null, ...counts, ...report },
    told(withEffects(inWords(response), response.effects)),
  );
}
