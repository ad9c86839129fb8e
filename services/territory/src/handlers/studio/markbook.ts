import type { Question } from "@orrery/protocol/territory/v1/content";
import { jsonRows, type ReadModel } from "@orrery/runtime";
import { sql } from "kysely";
import type { ClassworkTables } from "../../projections/classwork.ts";
import { identityOf } from "../../rules/identity.ts";
import { remark } from "../../rules/marking-scheme.ts";
import type { Library } from "../library.ts";
import type { Db } from "./tables.ts";

type Given = Pick<ClassworkTables["first_answers"], "bank_hash" | "question_index" | "choice">;

/** All the first answers that made one choice in one edition of a question. */
export interface Tally {
  readonly identity: string;
  /** As it is today, or as it last was. */
  readonly question: Question;
  /** Unset when time ran out. */
  readonly answer: string | undefined;
  readonly right: boolean;
  readonly count: number;
}

interface Selection {
  readonly identities?: readonly string[];
  readonly exceptPlayerIds?: readonly string[];
  /** Marks as if these were published. */
  readonly drafted?: readonly Question[];
}

export const answerKey = ({ bank_hash, question_index, choice }: Given): string =>
  [bank_hash, question_index, choice ?? []].flat().join(" ");
export const ANSWER_KEY = sql<string>`concat_ws(' ', bank_hash, question_index, choice)`;

/** Keeps what a new edition changes or drops, since its key may be the last that a question or a choice had. */
export async function keepPastQuestions(
  db: Db,
  worldId: string,
  published: readonly Question[],
  next: readonly Question[],
): Promise<void> {
  const staying = new Set(next.map((question) => JSON.stringify(question)));
  const rows = published
    .filter((question) => !staying.has(JSON.stringify(question)))
    .map((question) => ({ world_id: worldId, identity: identityOf(question), question }));
  await sql`
    insert into past_questions (world_id, identity, question)
    select world_id, identity, question from ${jsonRows("past_questions", rows)}`.execute(db);
}

/** Marks first answers as they are read, by the present key. What was scored and paid at the time stays in the journeys. */
export class Markbook {
  readonly #db: Db;
  readonly #library: Library;
  readonly #classwork: ReadModel<ClassworkTables>;

  constructor(db: Db, library: Library, classwork: ReadModel<ClassworkTables>) {
    this.#db = db;
    this.#library = library;
    this.#classwork = classwork;
  }

  /** By `answerKey`. `bankHash` names the published questions. */
  async tallies(
    worldId: string,
    bankHash: string | undefined,
    { identities, exceptPlayerIds = [], drafted = [] }: Selection = {},
  ): Promise<Map<string, Tally>> {
    const isWanted = identities ? sql<boolean>`identity = any (${identities})` : sql<boolean>`true`;
    const past = this.#db.selectFrom("past_questions").select(["identity", "question"]).where("world_id", "=", worldId);
    const rows = await this.#classwork.read((db) =>
      db
        .selectFrom("first_answers")
        .select(["identity", "bank_hash", "question_index", "choice"])
        .select(sql<number>`count(*) filter (where player_id <> all (${exceptPlayerIds}))`.as("count"))
        .where("world_id", "=", worldId)
        .where(isWanted)
        .groupBy(["identity", "bank_hash", "question_index", "choice"])
        .orderBy(sql`min(min(position)) over (partition by bank_hash)`)
        .execute(),
    );
    const given = [];
    for (const row of rows) {
      const { questions } = await this.#library.bank(row.bank_hash);
      given.push({ ...row, question: questions[row.question_index] as Question });
    }
    const published = bankHash ? (await this.#library.bank(bankHash)).questions : [];
    const later = [...published, ...drafted].map((question) => ({ identity: identityOf(question), question }));
    const all = [...given, ...(await past.where(isWanted).orderBy("serial").execute()), ...later];
    const histories = Map.groupBy(all, ({ identity }) => identity);
    return new Map(
      given.map(({ identity, question: asked, count, ...row }) => {
        const versions = histories.get(identity)?.map(({ question }) => question) ?? [];
        const marked = row.choice === null ? { answer: undefined, right: false } : remark(asked, row.choice, versions);
        return [answerKey(row), { identity, question: versions.at(-1) ?? asked, count, ...marked }];
      }),
    );
  }
}
