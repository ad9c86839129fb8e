import { unavailable } from "@orrery/protocol";
import type { ClassServiceDefinition, TypedPart } from "@orrery/protocol/territory/v1/class";
import type { Question } from "@orrery/protocol/territory/v1/content";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { isPhrase } from "@orrery/rules";
import { type Handlers, RefusalError } from "@orrery/runtime";
import { sql } from "kysely";
import { accepting } from "../../rules/accepting.ts";
import { identityOf } from "../../rules/identity.ts";
import { refusing } from "../../rules/plan-phrases.ts";
import { keysOf, markResponse } from "../../shared/questions/index.ts";
import { refusal } from "../studio/file-reports.ts";
import { heavy } from "../studio/heavy-work.ts";
import { keepPastQuestions, type Tally } from "../studio/markbook.ts";
import { writeQuestions } from "../studio/question-rows.ts";
import type { Db } from "../studio/tables.ts";
import type { School } from "./school.ts";

const takesSameParts = (one: Question, other: Question): boolean =>
  one.kind?.$case === other.kind?.$case && keysOf(one).length === keysOf(other).length;

/** What was typed and is wrong by today's key. For a number, only what is one. */
export function acceptableParts({ question, asked, response, right }: Tally): TypedPart[] {
  if (right || !response?.parts.some(({ text }) => text) || !takesSameParts(question, asked)) return [];
  const [keys, { rightParts }] = [keysOf(question), markResponse(question, response)];
  return response.parts.flatMap(({ text }, part) => {
    const isOpen = text && !rightParts[part] && keys[part]?.$case !== "choice";
    return isOpen && (keys[part]?.$case === "typed" || !isPhrase(accepting(question, response, part)))
      ? { part, text }
      : [];
  });
}

/** The draft may have other edits, which stay as they are, and unpublished. */
async function acceptInDraft(db: Db, worldId: string, tally: Tally, part: number): Promise<void> {
  const drafted = await db
    .selectFrom("draft_questions")
    .select(["question_id as questionId", "question"])
    .where("world_id", "=", worldId)
    .where(sql<boolean>`coalesce(question ->> 'identity', fingerprint) = ${tally.identity}`)
    .executeTakeFirst();
  if (!drafted || !takesSameParts(drafted.question, tally.question)) return;
  const question = accepting(drafted.question, tally.response as Response, part);
  if (!isPhrase(question)) await writeQuestions(db, worldId, [{ ...drafted, question }]);
}

/** The key itself changes, so the markbook and the next pupil's screen agree. */
export function acceptHandler(school: School): Handlers<typeof ClassServiceDefinition>["acceptAnswer"] {
  const { drafts, library, storage, classwork, markbook } = school;
  return heavy(async ({ worldId, answerId, part, dryRun, language }, call) => {
    const { live } = await drafts.read(worldId, call);
    const given = await classwork.read((db) =>
      db
        .selectFrom("answers")
        .select("identity")
        .where("world_id", "=", worldId)
        .where("key", "=", answerId)
        .limit(1)
        .executeTakeFirst(),
    );
    const identities = given ? [given.identity] : [];
    const before = await markbook.tallies(worldId, live?.bank.hash, { identities });
    const tally = before.get(answerId);
    if (!tally || !live) throw new RefusalError("answer_not_found", "Nobody gave this answer in this world.");
    if (!acceptableParts(tally).some((each) => each.part === part)) {
      throw new RefusalError("not_acceptable", "This is not a typed answer that is marked wrong.");
    }
    const accepted = accepting(tally.question, tally.response as Response, part);
    if (isPhrase(accepted)) throw refusal("invalid_question", refusing.question(accepted), language);
    const after = await markbook.tallies(worldId, live.bank.hash, { identities, drafted: [accepted] });
    const mended = [...after].filter(([key, { right }]) => right && before.get(key)?.right === false);
    const response = { firstAnswers: mended.reduce((sum, [, { count }]) => sum + count, 0) };
    if (dryRun) return response;

    const published = (await library.bank(live.bank.hash)).questions;
    const at = published.findIndex((question) => identityOf(question) === tally.identity);
    return drafts.change(call, worldId, async (row, db) => {
      if (row.live?.bank.hash !== live.bank.hash) throw unavailable("The questions changed meanwhile. Try again.");
      await acceptInDraft(db, worldId, tally, part);
      // A question that has left the world is marked by the last of its past versions.
      await keepPastQuestions(db, worldId, [at < 0 ? accepted : tally.question], []);
      if (at < 0) return { response, columns: {} };
      const bank = { ...live.bank, hash: await storage.put(db, row, { questions: published.with(at, accepted) }) };
      return { response, columns: { live: { ...row.live, bank }, live_revision: row.live_revision + 1 } };
    });
  });
}
