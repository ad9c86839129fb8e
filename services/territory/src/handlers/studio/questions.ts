import { folded } from "@orrery/files";
import { Question } from "@orrery/protocol/territory/v1/content";
import type { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { type RawBuilder, sql } from "kysely";
import { questionProblem } from "../../rules/bank.ts";
import { repinned } from "../../rules/draft.ts";
import type { Drafts } from "./drafts.ts";
import { checkQuestionCount, fingerprintOf, writeQuestions } from "./question-rows.ts";

const PAGE_SIZE = 20;

type Methods = "listQuestions" | "saveQuestion" | "removeQuestions";

const isAmong = (ids: readonly number[]): RawBuilder<boolean> => sql`question_id = any (${ids}::bigint[])`;

export function questionHandlers(drafts: Drafts): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  return {
    async listQuestions({ worldId, search, questionIds, offset }, call) {
      await drafts.read(worldId, call);
      const matching = drafts.service.db
        .selectFrom("draft_questions")
        .where("world_id", "=", worldId)
        .where(sql<boolean>`strpos(words, ${folded(search.trim())}) > 0`)
        .$if(questionIds.length > 0, (query) => query.where(isAmong(questionIds)));
      const page = matching.select(["question_id as questionId", "question"]).orderBy("question_id");
      const [questions, { matchCount }] = await Promise.all([
        page.limit(PAGE_SIZE).offset(offset).execute(),
        matching.select(sql<number>`count(*)`.as("matchCount")).executeTakeFirstOrThrow(),
      ]);
      return { questions, matchCount };
    },

    saveQuestion({ worldId, questionId, question = Question.create() }, call) {
      const problem = questionProblem(question);
      if (problem) throw new RefusalError("invalid_question", `This question cannot be asked: ${problem}.`);
      return drafts.change(call, worldId, async (row, db) => {
        const { lastId, twinId, exists } = await db
          .selectFrom("draft_questions")
          .select([
            sql<number>`coalesce(max(question_id), 0)`.as("lastId"),
            sql<number | null>`max(question_id) filter (where fingerprint = ${fingerprintOf(question)})`.as("twinId"),
            sql<boolean | null>`bool_or(${isAmong([questionId])})`.as("exists"),
          ])
          .where("world_id", "=", worldId)
          .executeTakeFirstOrThrow();
        if (questionId > 0 && !exists) throw new RefusalError("question_not_found", "This question has been removed.");
        if (twinId !== null && twinId !== questionId) {
          throw new RefusalError("question_repeated", "This world already has that question, with the same answers.");
        }
        const questionCount = checkQuestionCount(row.question_count + (exists ? 0 : 1));
        const response = { questionId: questionId || lastId + 1 };
        await writeQuestions(db, worldId, [{ ...response, question }]);
        return { response, columns: { question_count: questionCount, has_changes: true } };
      });
    },

    removeQuestions: ({ worldId, questionIds, all }, call) =>
      drafts.change(call, worldId, async (row, db) => {
        const removed = await db
          .deleteFrom("draft_questions")
          .where("world_id", "=", worldId)
          .$if(!all, (query) => query.where(isAmong(questionIds)))
          .returning("question_id")
          .execute();
        const gone = new Set(removed.map(({ question_id }) => question_id));
        const plan = repinned(row.plan, (pin) => (gone.has(pin) ? undefined : pin));
        return { response: {}, columns: { plan, question_count: row.question_count - gone.size, has_changes: true } };
      }),
  };
}
