import { folded } from "@orrery/files";
import { Question } from "@orrery/protocol/territory/v1/content";
import type { StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { type RawBuilder, sql } from "kysely";
import { questionProblem } from "../../rules/bank.ts";
import { repinned } from "../../rules/draft.ts";
import { asNewcomer, fingerprintOf, succeeding } from "../../rules/identity.ts";
import { isRewritten } from "../../rules/likeness.ts";
import { refusing } from "../../rules/plan-phrases.ts";
import type { Drafts } from "./drafts.ts";
import { refusal } from "./file-reports.ts";
import { checkQuestionCount, writeQuestions } from "./question-rows.ts";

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

    saveQuestion({ worldId, questionId, question = Question.create(), language }, call) {
      const problem = questionProblem(question);
      if (problem) throw refusal("invalid_question", refusing.question(problem), language);
      return drafts.change(call, worldId, async (row, db) => {
        const { lastId, twinId, earlier, inherited } = await db
          .selectFrom("draft_questions")
          .select([
            sql<number>`coalesce(max(question_id), 0)`.as("lastId"),
            sql<number | null>`max(question_id) filter (where fingerprint = ${fingerprintOf(question)})`.as("twinId"),
            sql<Question | null>`(array_agg(question) filter (where ${isAmong([questionId])}))[1]`.as("earlier"),
            sql<string[] | null>`array_agg(question ->> 'identity') filter (where question ? 'identity')`.as(
              "inherited",
            ),
          ])
          .where("world_id", "=", worldId)
          .executeTakeFirstOrThrow();
        if (questionId > 0 && !earlier) throw new RefusalError("question_not_found", "This question has been removed.");
        if (twinId !== null && twinId !== questionId) {
          throw new RefusalError("question_repeated", "This world already has that question, with the same answers.");
        }
        const questionCount = checkQuestionCount(row.question_count + (earlier ? 0 : 1));
        const response = { questionId: questionId || lastId + 1 };
        const isEdit = earlier && !isRewritten(earlier, question);
        const saved = isEdit ? succeeding(earlier, question) : asNewcomer(question, new Set(inherited));
        await writeQuestions(db, worldId, [{ ...response, question: saved }]);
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
