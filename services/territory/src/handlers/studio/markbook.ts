import type { Question } from "@orrery/protocol/territory/v1/content";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { jsonRows, metered, type ReadModel } from "@orrery/runtime";
import { sql } from "kysely";
import type { ClassworkTables } from "../../projections/classwork-tables.ts";
import { identityOf } from "../../rules/identity.ts";
import { remark } from "../../rules/marking-scheme.ts";
import type { Library } from "../library.ts";
import type { Db } from "./tables.ts";

/** All the answers that gave one response to one edition of a question. */
export interface Tally {
  readonly identity: string;
  /** As it is today, or as it last was. */
  readonly question: Question;
  readonly asked: Question;
  /** To `asked`, with its texts. Both are unset when time ran out. */
  readonly response: Response | undefined;
  readonly answer: string | undefined;
  readonly right: boolean;
  /** Of those that were a player's first at this question. */
  readonly count: number;
}

interface Selection {
  readonly identities?: readonly string[] | undefined;
  readonly exceptPlayerIds?: readonly string[];
  /** Marks as if these were published. */
  readonly drafted?: readonly Question[];
}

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

/** Marks answers as they are read, by the present key. What was scored and paid at the time stays in the journeys. */
export class Markbook {
  readonly #db: Db;
  readonly #library: Library;
  readonly #classwork: ReadModel<ClassworkTables>;

  constructor(db: Db, library: Library, classwork: ReadModel<ClassworkTables>) {
    this.#db = db;
    this.#library = library;
    this.#classwork = classwork;
  }

  /** By the answers' `key`. `bankHash` names the published questions. */
  async tallies(
    worldId: string,
    bankHash: string | undefined,
    { identities, exceptPlayerIds = [], drafted = [] }: Selection = {},
  ): Promise<Map<string, Tally>> {
    const isWanted = identities ? sql<boolean>`identity = any (${identities})` : sql<boolean>`true`;
    const past = this.#db.selectFrom("past_questions").select(["identity", "question"]).where("world_id", "=", worldId);
    const rows = await this.#classwork.read((db) =>
      db
        .selectFrom("answers")
        .select(["key", "identity", "bank_hash", "question_index", "response"])
        .select(sql<number>`count(*) filter (where is_first and player_id <> all (${exceptPlayerIds}))`.as("count"))
        .where("world_id", "=", worldId)
        .where(isWanted)
        .groupBy(["key", "identity", "bank_hash", "question_index", "response"])
        .orderBy(sql`min(min(position)) over (partition by bank_hash)`)
        .execute(),
    );
    const responses = await this.#library.typedAnswers.withTexts(rows.map(({ response }) => response ?? undefined));
    const given: (Pick<Tally, "identity" | "question" | "response" | "count"> & { key: string })[] = [];
    for (const [at, row] of rows.entries()) {
      const { questions } = await this.#library.bank(row.bank_hash);
      given.push({ ...row, response: responses[at], question: questions[row.question_index] as Question });
    }
    const published = bankHash ? (await this.#library.bank(bankHash)).questions : [];
    const later = [...published, ...drafted].map((question) => ({ identity: identityOf(question), question }));
    const all = [...given, ...(await past.where(isWanted).orderBy("serial").execute()), ...later];
    const histories = new Map(
      Array.from(
        Map.groupBy(all, ({ identity }) => identity),
        ([identity, each]) => [
          identity,
          each.map(({ question }) => question).filter((question, at, versions) => question !== versions[at - 1]),
        ],
      ),
    );
    return metered(
      () =>
        new Map(
          given.map(({ key, identity, question: asked, response, count }) => {
            const versions = histories.get(identity) ?? [];
            const marked = response ? remark(asked, response, versions) : { answer: undefined, right: false };
            return [key, { identity, question: versions.at(-1) ?? asked, asked, response, count, ...marked }];
          }),
        ),
    );
  }

  async rightKeys(worldId: string, bankHash: string | undefined, selection?: Selection): Promise<string[]> {
    return [...(await this.tallies(worldId, bankHash, selection))].flatMap(([key, { right }]) => (right ? key : []));
  }

  /** The identities of the questions that a player has answered. */
  async answeredBy(worldId: string, playerId: string): Promise<string[]> {
    const rows = await this.#classwork.read((db) =>
      db
        .selectFrom("answers")
        .select("identity")
        .where("world_id", "=", worldId)
        .where("player_id", "=", playerId)
        .where("is_first", "=", true)
        .execute(),
    );
    return rows.map(({ identity }) => identity);
  }
}
