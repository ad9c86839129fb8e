import { gatheredWrite } from "@orrery/process";
import type { Response } from "@orrery/protocol/territory/v1/response";
import { jsonRows, type Service } from "@orrery/runtime";
import { type Kysely, sql } from "kysely";
import { LRUCache } from "lru-cache";
import type { Given } from "../rules/responses.ts";
import { languageCode } from "../rules/text.ts";
import { tidyTyped } from "../shared/questions/index.ts";

export const typedAnswersMigration = `
  create table typed_answers (
    hash text collate "C",
    player_id text collate "C",
    world_id text not null,
    text text not null,
    primary key (hash, player_id)
  );
  create index on typed_answers (player_id);`;

const HASH_BYTES = 16;
const MAX_ANSWERS_PER_WRITE = 200;
/** A quiz shows its answers again at each move, and is over within minutes. */
const RECENT = { max: 20_000, ttl: 60_000 };

/** They go with a pupil's place, or erasing the account that it left would blank its answers. */
export async function handOverTypedAnswers<Tables>(
  db: Kysely<Tables>,
  worldId: string,
  from: string,
  to: string,
): Promise<void> {
  await sql`
    with taken as (delete from typed_answers where player_id = ${from} and world_id = ${worldId} returning hash, text)
    insert into typed_answers select hash, ${to}, ${worldId}, text from taken on conflict do nothing`.execute(db);
}

/** What players typed. It stays out of the events, which name it by a hash, so that it can be erased. */
export class TypedAnswers {
  readonly #service: Service;
  readonly #recent = new LRUCache<string, string>(RECENT);
  readonly #write = gatheredWrite(async (answers: object[][]) => {
    await sql`
      insert into typed_answers select * from ${jsonRows("typed_answers", answers.flat())}
      order by hash, player_id on conflict do nothing`.execute(this.#service.db);
  }, MAX_ANSWERS_PER_WRITE);

  constructor(service: Service) {
    this.#service = service;
    service.personalData.add("typedAnswers", {
      export: async (playerId) => {
        const query = sql`select world_id as "worldId", text from typed_answers where player_id = ${playerId} order by 1, 2`;
        return (await query.execute(service.db)).rows;
      },
      forget: async (playerId) => {
        await sql`delete from typed_answers where player_id = ${playerId}`.execute(service.db);
        this.#recent.clear();
      },
    });
  }

  /** An answer as it was sent, with each text tidied and given its hash. Nothing is stored yet. */
  hashed<Answer extends Given>(worldId: string, answer: Answer, language: string): Answer {
    if (!answer.response) return answer;
    const hashOf = (text: string): string =>
      this.#service.keyedHash("typed answer", `${worldId} ${text}`).toString("base64url", 0, HASH_BYTES);
    const parts = answer.response.parts.map(({ choice, text }) => {
      const typed = text && tidyTyped(text);
      return typed ? { choice, text: typed, textHash: hashOf(typed) } : { choice };
    });
    return { ...answer, response: { parts, language: parts.some(({ text }) => text) ? languageCode(language) : "" } };
  }

  /** Call it before the events are committed, so that none names a text that is missing. */
  async keep(worldId: string, playerId: string, responses: readonly Response[]): Promise<void> {
    const rows = responses
      .flatMap(({ parts }) => parts)
      .flatMap(({ text, textHash: hash }) =>
        text && hash ? { hash, player_id: playerId, world_id: worldId, text } : [],
      );
    if (rows.length === 0) return;
    await this.#write(rows);
    for (const { hash, text } of rows) this.#recent.set(hash, text);
  }

  /** Responses from events, each with its texts. One that only erased players typed is left blank. */
  async withTexts<Kept extends Response | undefined | null>(responses: readonly Kept[]): Promise<Kept[]> {
    const hashes = responses.flatMap((response) => response?.parts.flatMap(({ textHash }) => textHash ?? []) ?? []);
    const texts = new Map(hashes.map((hash) => [hash, this.#recent.get(hash)]));
    const missing = [...texts.keys()].filter((hash) => texts.get(hash) === undefined);
    if (missing.length > 0) {
      const query = sql<{ hash: string; text: string }>`
        select distinct hash, text from typed_answers where hash = any (${missing})`;
      for (const { hash, text } of (await query.execute(this.#service.db)).rows) texts.set(hash, text);
    }
    return responses.map((response) => {
      const parts = response?.parts.map(({ textHash, ...part }) => (textHash ? { text: texts.get(textHash) } : part));
      return response && { ...response, parts };
    });
  }
}
