import { sampleOf } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import type { PictureFile } from "@orrery/protocol/territory/v1/picture_service";
import { pictureHashesIn } from "../shared/pictures.ts";
import { allTextsOf } from "../shared/questions/index.ts";
import { shrinkPicture } from "./pictures/shrink.ts";
import { type Bank, hasDoubtfulAnswers } from "./quiz/bank.ts";
import { type QuizFile, readQuizFile } from "./quiz-file.ts";

const THUMBNAIL_SIDE = 240;
/** With these, a preview stays well within what a socket may have waiting. */
const MAX_THUMBNAILS = 60;
const MAX_SHOWN_CHARACTERS = 500_000;

type QuizPreview = Bank & { questionCount: number; pictures: PictureFile[]; hasDoubtfulAnswers: boolean };

const wordsIn = (question: Question): string =>
  [...allTextsOf(question), question.topic].map((each) => each?.original).join("");

/** Some of every kind, with and without a picture, in the file's order. */
function shownOf(questions: readonly Question[], size: number): Question[] {
  const sorts = Map.groupBy(questions, ({ kind, text }) => `${kind?.$case} ${Boolean(text?.picture)}`);
  const chosen = new Set([...sorts.values()].flatMap((sort) => sort.slice(0, 2)));
  let characters = 0;
  for (const question of sampleOf(questions, size, wordsIn)) {
    characters += wordsIn(question).length;
    if (chosen.size < size && characters <= MAX_SHOWN_CHARACTERS) chosen.add(question);
  }
  return questions.filter((question) => chosen.has(question));
}

export async function previewOfQuiz(file: QuizFile, size: number): Promise<QuizPreview> {
  const { questions: all, skipped, notes, pictures: files } = await readQuizFile(file);
  const questions = shownOf(all, size);
  const wanted = pictureHashesIn(questions).slice(0, MAX_THUMBNAILS);
  const pictures = await Promise.all(
    files
      .filter(({ hash }) => wanted.includes(hash))
      .map(async ({ hash, data }) => ({ hash, data: (await shrinkPicture(data, THUMBNAIL_SIDE)).data })),
  );
  return {
    questions,
    questionCount: all.length,
    skipped,
    notes,
    pictures,
    hasDoubtfulAnswers: hasDoubtfulAnswers(skipped),
  };
}
