import type { Question } from "@orrery/protocol/territory/v1/content";
import type { FirstAnswer, StudioServiceDefinition } from "@orrery/protocol/territory/v1/studio";
import { type Handlers, type ReadModel, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import type { ClassworkTables } from "../../projections/classwork.ts";
import { rightTexts } from "../../rules/bank.ts";
import { type Library, removedIn } from "../library.ts";
import type { Drafts } from "./drafts.ts";

const PAGE_SIZE = 500;
const MAX_HARDEST = 20;

type Methods = "listFirstAnswers" | "listHardestQuestions";
type Row = ClassworkTables["first_answers"];

export function answerHandlers(
  drafts: Drafts,
  library: Library,
  classwork: ReadModel<ClassworkTables>,
): Pick<Handlers<typeof StudioServiceDefinition>, Methods> {
  const asked = async (row: Pick<Row, "bank_hash" | "question_index">): Promise<Question> =>
    (await library.bank(row.bank_hash)).questions[row.question_index] as Question;

  async function inWords(row: Row): Promise<FirstAnswer> {
    const question = await asked(row);
    return {
      playerId: row.player_id,
      question: question.text?.original ?? "",
      topic: question.topic?.original ?? "",
      answer: row.choice === null ? undefined : question.choices[row.choice]?.original,
      rightAnswers: rightTexts(question),
      right: row.is_right,
      offline: row.offline,
      atMs: row.at_ms,
    };
  }

  return {
    async listFirstAnswers({ worldId, pageToken }, call) {
      await drafts.read(worldId, call);
      if (!/^\d{0,15}$/.test(pageToken)) throw new RefusalError("invalid_page_token", "This is not a page's token.");
      // A position in the log would count other worlds' moves, so the token is a count of rows, which only ever follow.
      const offset = Number(pageToken);
      const rows = await classwork.read((db) =>
        db
          .selectFrom("first_answers")
          .selectAll()
          .where("world_id", "=", worldId)
          .orderBy("position")
          .offset(offset)
          .limit(PAGE_SIZE)
          .execute(),
      );
      const nextPageToken = rows.length === PAGE_SIZE ? String(offset + PAGE_SIZE) : "";
      return { answers: await Promise.all(rows.map(inWords)), nextPageToken };
    },

    async listHardestQuestions({ worldId }, call) {
      await drafts.read(worldId, call);
      const removedIds = removedIn(await library.roster(worldId));
      const wrong = sql<number>`count(*) filter (where not is_right)`;
      const rows = await classwork.read((db) =>
        db
          .selectFrom("first_answers")
          .select([
            sql<string>`(array_agg(bank_hash order by position))[1]`.as("bank_hash"),
            sql<number>`(array_agg(question_index order by position))[1]`.as("question_index"),
            sql<number>`count(*)`.as("given"),
            wrong.as("wrong"),
          ])
          .where("world_id", "=", worldId)
          .where(sql<boolean>`player_id <> all (${removedIds})`)
          .groupBy("fingerprint")
          .having(wrong, ">", 0)
          .orderBy("wrong", "desc")
          .orderBy("given")
          .orderBy("fingerprint")
          .limit(MAX_HARDEST)
          .execute(),
      );
      const questions = rows.map(async (row) => ({
        question: (await asked(row)).text?.original ?? "",
        firstAnswers: row.given,
        rightFirstAnswers: row.given - row.wrong,
      }));
      return { questions: await Promise.all(questions) };
    },
  };
}
