import { type Cli, counted, readImport, textRead } from "@orrery/cli";
import { inLanguage } from "@orrery/files";
import { isRefusal } from "@orrery/protocol";
import {
  AtlasServiceDefinition,
  type ImportQuestionsRequest,
  type ImportQuestionsResponse,
} from "@orrery/protocol/territory/v1/atlas";
import type { Question } from "@orrery/protocol/territory/v1/content";
import { hasDoubtfulAnswers } from "../importing/quiz/bank.ts";
import { keyTexts, questionText } from "../shared/questions/index.ts";
import { NOTATION_HELP } from "./choose-columns.ts";
import { reviewImport, withEffects } from "./effects.ts";
import { withSkipped } from "./files.ts";
import { type LayoutOptions, readQuiz } from "./read-quiz.ts";

interface Options extends LayoutOptions {
  readonly world?: string;
  readonly replace?: boolean;
  readonly encoding?: string;
  readonly dryRun?: boolean;
  readonly effects?: boolean;
}

/** Each retry means that another import got through, so only that many at once use these up. */
const MAX_TRIES = 20;

const typeOf = ({ kind }: Question): string | undefined => (kind?.$case === "selectAll" ? "select all" : kind?.$case);

function reported(question: Question): object {
  return {
    type: typeOf(question),
    text: question.text?.original,
    choices: question.choices.map(({ original }) => original),
    correct: keyTexts(question.kind?.$case === "selectAll" ? { ...question, kind: undefined } : question),
    topic: question.topic?.original ?? "",
    difficulty: question.difficulty.replace("DIFFICULTY_", "").toLowerCase(),
    feedback: question.feedback?.general?.original,
    picture: question.text?.picture,
  };
}

function asLine(question: Question): string {
  const { choices, correctChoices, topic } = question;
  const marked = choices.map(({ original, picture }, at) => {
    const words = original || picture?.alt || "(picture)";
    return correctChoices.includes(at) ? `[${words}]` : words;
  });
  const answers = correctChoices.length > 0 ? marked.join(" | ") : `[${keyTexts(question).join("] [")}]`;
  const about = [typeOf(question), question.text?.picture && "picture", topic?.original].filter(Boolean).join(", ");
  return `${questionText(question)}  ${answers}${about && `  (${about})`}`.replaceAll("\n", " ");
}

type Territory = Awaited<ReturnType<Cli["connect"]>>;

async function send(territory: Territory, request: ImportQuestionsRequest): Promise<ImportQuestionsResponse> {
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
  // Before anything is asked, and before libvips starts: it looks at the standard streams, and when those are pipes
  // Node then fails to follow the links to the modules that it loads next.
  const territory = options.dryRun ? undefined : await cli.connect("territory");
  const { format, questions, pictures, skipped, notes } = await readQuiz(file, options);
  const report = {
    format,
    encoding: file.encoding ?? null,
    questions: questions.map(reported),
    skipped: inLanguage(skipped, "en"),
    notes: inLanguage(notes, "en"),
  };
  const advice = hasDoubtfulAnswers(skipped) ? [NOTATION_HELP] : [];
  const told = (summary: string): string =>
    [withSkipped([summary, ...textRead(file, questions.map(asLine))], skipped, notes), ...advice].join("\n");
  if (!territory) {
    return cli.print(report, told(`Read ${counted(questions.length, "question")} as ${format}. Nothing was imported.`));
  }
  const request = { questions, pictures, worldId: options.world ?? "", replace: options.replace ?? false };
  if (options.effects) return reviewImport(cli, { questions: request, world: undefined });
  const response = await send(territory, request);
  const { world: target, ...counts } = response;
  cli.print(
    { worldId: target?.worldId ?? null, ...counts, ...report },
    told(withEffects(inWords(response), response.effects)),
  );
}
