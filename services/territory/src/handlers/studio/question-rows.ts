import { setImmediate as nextTurn } from "node:timers/promises";
import { folded } from "@orrery/files";
import type { Question } from "@orrery/protocol/territory/v1/content";
import type { DraftQuestion } from "@orrery/protocol/territory/v1/studio";
import { jsonRows, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { fingerprintOf } from "../../rules/identity.ts";
import { MAX_QUESTIONS } from "../../rules/limits.ts";
import { count } from "../../rules/text.ts";
import { allTextsOf } from "../../shared/questions/index.ts";
import type { Db } from "./tables.ts";

export interface QuestionRow extends DraftQuestion {
  readonly question: Question;
}

const QUESTIONS_PER_TURN = 50;
const QUESTIONS_PER_STATEMENT = 250;

/** They are remembered. Those of a large bank, taken all at once, would hold up every move. */
export async function fingerprintInSlices(questions: readonly Question[]): Promise<void> {
  for (const [at, question] of questions.entries()) {
    if (at % QUESTIONS_PER_TURN === 0) await nextTurn();
    fingerprintOf(question);
  }
}

export function checkQuestionCount(questionCount: number): number {
  if (questionCount <= MAX_QUESTIONS) return questionCount;
  const message = `That makes ${count(questionCount, "question")}, and a world holds ${MAX_QUESTIONS.toLocaleString("en")}.`;
  throw new RefusalError("too_many_questions", message);
}

export function readQuestions(db: Db, worldId: string): Promise<QuestionRow[]> {
  return db
    .selectFrom("draft_questions")
    .select(["question_id as questionId", "question"])
    .where("world_id", "=", worldId)
    .orderBy("question_id")
    .execute();
}

/** Each takes the place of the question that has its id, if there is one. */
export async function writeQuestions(db: Db, worldId: string, questions: readonly QuestionRow[]): Promise<void> {
  for (let at = 0; at < questions.length; at += QUESTIONS_PER_STATEMENT) {
    await writeSome(db, worldId, questions.slice(at, at + QUESTIONS_PER_STATEMENT));
  }
}

async function writeSome(db: Db, worldId: string, questions: readonly QuestionRow[]): Promise<void> {
  const rows = questions.map(({ questionId, question }) => ({
    world_id: worldId,
    question_id: questionId,
    fingerprint: fingerprintOf(question),
    words: folded([question.topic, ...allTextsOf(question)].map((text) => text?.original).join("\n")),
    question,
  }));
  await sql`
    insert into draft_questions select * from ${jsonRows("draft_questions", rows)}
    on conflict (world_id, question_id)
    do update set fingerprint = excluded.fingerprint, words = excluded.words, question = excluded.question
  `.execute(db);
}

/** Gives a draft's questions the identities that they were published with, for their next edit to keep. */
export async function adoptIdentities(db: Db, worldId: string, published: readonly Question[]): Promise<void> {
  const rows = published.flatMap((question) =>
    question.identity ? { fingerprint: fingerprintOf(question), question: { identity: question.identity } } : [],
  );
  await sql`
    update draft_questions as draft set question = draft.question || known.question
    from ${jsonRows("draft_questions", rows)} as known
    where draft.world_id = ${worldId} and draft.fingerprint = known.fingerprint
  `.execute(db);
}
