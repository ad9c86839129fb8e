import { gathered } from "@orrery/process";
import { unavailable } from "@orrery/protocol";
import { type Kysely, type RawBuilder, type SelectQueryBuilder, sql } from "kysely";
import { sqlState } from "../connection/refusals.ts";
import { readHead } from "../log-reader.ts";
import type { Store, StoreDatabase, StoreTables } from "../tables.ts";
import { Generation } from "./generation.ts";
import type { DecodingProjection, ReportProgress } from "./projection.ts";

type LiveRow = Record<"generation" | "position" | "head", number>;

interface Live<Tables> {
  readonly generation: Generation<Tables>;
  readonly position: number;
  readonly head: number;
  /** Whether an event that the projection wants may lie between the two. */
  readonly hasNews: boolean;
}

const UNDEFINED_TABLE = "42P01";
/** How long a query waits for a read model that is far behind. */
const MAX_CATCH_UP_MS = 2000;
/** Further behind than this, a read model catches up without first looking whether it has to. */
const MAX_EVENTS_LOOKED_AT = 5000;

/** Keeps a projection's live generation up with the log, answers queries from it, and replaces it. */
export class ReadModel<Tables> {
  readonly name: string;
  /** Events that were not yet applied when it last looked. */
  lag = 0;
  readonly #db: StoreDatabase;
  readonly #projection: DecodingProjection<Tables>;
  readonly #firstCatchUp = Promise.withResolvers<void>();
  /** Resolves when it has first reached the head of the log. */
  readonly caughtUp = this.#firstCatchUp.promise;
  /** A query needs only the events that change the rows. The background also saves its position past the others. */
  readonly #catchUp = gathered(async (askers: ("query" | "background")[]) => {
    const generation = await this.#advanceLive(askers.includes("background"));
    return new Map(askers.map((asker) => [asker, generation]));
  }, 1_000_000);

  constructor(db: StoreDatabase, projection: DecodingProjection<Tables>) {
    this.#db = db;
    this.#projection = projection;
    this.name = projection.name;
  }

  /** Whether an upgrade has brought this version, and it has yet to reach the read models that served before. */
  async isBeingIntroduced(): Promise<boolean> {
    const { name, version } = this.#projection;
    const live = await this.#db
      .selectFrom("projections")
      .select(["name", "version", "position"])
      .where("is_live", "=", true)
      .execute();
    const own = live.find((row) => row.name === name && row.version === version);
    return own ? live.some((row) => row.name === name && row.position > own.position) : live.length > 0;
  }

  /** Works for a short while. False when there is more to do. */
  async catchUp(): Promise<boolean> {
    return (await this.#catchUp("background")) !== undefined;
  }

  /** The query sees every event that was committed before this call. */
  async read<Result>(query: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    using _pin = this.#db.epoch.pin();
    for (let attempt = 0; attempt < 2; attempt++) {
      const generation = await this.#catchUp("query");
      if (!generation) break;
      try {
        return await query(generation.bind(this.#db));
      } catch (error) {
        if (!(await this.#recoversFrom(error, generation))) throw error;
      }
    }
    throw unavailable(`The ${this.name} read model is catching up.`);
  }

  /**
   * Whether a count of something of one player's has reached a limit, as `read` would tell. Each event may add one at
   * most, and only if it holds the player's id. So far below the limit, nothing has to catch up.
   */
  async reaches(limit: number, playerId: string, count: (db: Kysely<Tables>) => Promise<number>): Promise<boolean> {
    using _pin = this.#db.epoch.pin();
    const mentions = sql<number>`(select count(*) ${this.#unapplied()} and position(${Buffer.from(playerId)} in data) > 0)`;
    const live = await this.#liveRow(this.#db).select(mentions.as("mentions")).executeTakeFirst();
    if (live && live.head - live.position <= MAX_EVENTS_LOOKED_AT) {
      const known = await count(new Generation(this.#projection, live.generation).bind(this.#db)).catch((error) =>
        sqlState(error) === UNDEFINED_TABLE ? limit : Promise.reject(error),
      );
      if (known + live.mentions < limit) return false;
    }
    return (await this.read(count)) >= limit;
  }

  /** Fills a new generation while the old one serves, then moves the pointer. */
  async rebuild(report: ReportProgress): Promise<void> {
    using _pin = this.#db.epoch.pin();
    await this.#withScratch((await readHead(this.#db)).position, report, (fresh) =>
      this.#db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(hashtext(current_schema() || ${this.name}))`.execute(transaction);
        await (await this.#findLive(transaction))?.generation.drop(transaction);
        await transaction
          .updateTable("projections")
          .set({ is_live: true })
          .where("generation", "=", fresh.number)
          .execute();
      }),
    );
  }

  /** Builds a second copy from the log and lists how the live one differs from it. */
  async verify(report: ReportProgress): Promise<string[]> {
    using _pin = this.#db.epoch.pin();
    await this.catchUp();
    const filledTo = (await this.#live()).position;
    return await this.#withScratch(filledTo, report, (scratch) =>
      this.#db
        .transaction()
        .setIsolationLevel("repeatable read")
        .execute(async (transaction) => {
          const live = await this.#findLive(transaction);
          if (!live || !(await live.generation.hasTables(transaction))) return ["its tables are missing"];
          let position = filledTo;
          while (position < live.position) {
            position = (await scratch.advance(transaction, position, live.position)) ?? Infinity;
          }
          if (position > live.position) throw unavailable(`The ${this.name} read model was rebuilt meanwhile.`);
          return differences(transaction, live.generation, scratch);
        }),
    );
  }

  async #withScratch<Result>(
    upTo: number,
    report: ReportProgress,
    use: (scratch: Generation<Tables>) => Promise<Result>,
  ): Promise<Result> {
    const scratch = (await Generation.create(this.#db, this.#projection, false)) as Generation<Tables>;
    try {
      await scratch.fill(this.#db, upTo, report);
      return await use(scratch);
    } finally {
      if ((await this.#findLive(this.#db))?.generation.number !== scratch.number) await scratch.drop(this.#db);
    }
  }

  /** Undefined when it ran out of time. */
  async #advanceLive(savesPosition: boolean): Promise<Generation<Tables> | undefined> {
    using _pin = this.#db.epoch.pin();
    const giveUpAtMs = performance.now() + MAX_CATCH_UP_MS;
    let live = await this.#live();
    if (!live.hasNews && !savesPosition) return live.generation;
    const { head } = live;
    while (live.position < head && performance.now() < giveUpAtMs) {
      const { generation } = live;
      const position = await generation
        .advance(this.#db, live.position, head)
        .catch(async (error) => ((await this.#recoversFrom(error, generation)) ? undefined : Promise.reject(error)));
      live = position === undefined ? await this.#live() : { ...live, position };
    }
    this.lag = Math.max(0, head - live.position);
    if (this.lag > 0) return undefined;
    this.#firstCatchUp.resolve();
    return live.generation;
  }

  /** Tables go missing when a rebuild retires them or an operator drops them. The next generation starts by itself. */
  async #recoversFrom(error: unknown, generation: Generation<Tables>): Promise<boolean> {
    if (sqlState(error) !== UNDEFINED_TABLE || (await generation.hasTables(this.#db))) return false;
    await generation.drop(this.#db);
    return true;
  }

  async #live(): Promise<Live<Tables>> {
    const live = await this.#findLive(this.#db);
    if (live) return live;
    await Generation.create(this.#db, this.#projection, true);
    return this.#live();
  }

  async #findLive(db: Store): Promise<Live<Tables> | undefined> {
    const hasNews = sql<boolean>`head.position - projections.position > ${sql.lit(MAX_EVENTS_LOOKED_AT)}
      or exists (select ${this.#unapplied()})`;
    const row = await this.#liveRow(db).select(hasNews.as("hasNews")).executeTakeFirst();
    return row && { ...row, generation: new Generation(this.#projection, row.generation) };
  }

  #liveRow(db: Store): SelectQueryBuilder<StoreTables, "projections" | "head", LiveRow> {
    return db
      .selectFrom(["projections", "head"])
      .select(["generation", "projections.position", "head.position as head"])
      .where("name", "=", this.name)
      .where("version", "=", this.#projection.version)
      .where(sql<boolean>`is_live`);
  }

  /** The limit makes it walk the log's index, however small the log was when the statement was planned. */
  #unapplied(): RawBuilder<unknown> {
    return sql`from (
      select type, data from events where events.position > projections.position
      order by events.position limit ${sql.lit(MAX_EVENTS_LOOKED_AT)}
    ) unapplied where type = any (${this.#projection.eventTypes})`;
  }
}

async function differences<Tables>(db: Store, live: Generation<Tables>, right: Generation<Tables>): Promise<string[]> {
  const problems: string[] = [];
  for (const [table, liveName] of live.tableNames) {
    const [actual, expected] = [sql.id(liveName), sql.id(right.tableNames.get(table) as string)];
    const { rows } = await sql<{ wrong: number; missing: number }>`
      select (select count(*) from (table ${actual} except all table ${expected}) rows) as wrong,
        (select count(*) from (table ${expected} except all table ${actual}) rows) as missing`.execute(db);
    const { wrong = 0, missing = 0 } = rows[0] ?? {};
    if (wrong + missing > 0)
      problems.push(`${table}: ${wrong} rows that the log does not give, ${missing} rows missing`);
  }
  return problems;
}
