import { gathered } from "@orrery/process";
import { unavailable } from "@orrery/protocol";
import { type Kysely, sql } from "kysely";
import { sqlState } from "../connection/refusals.ts";
import { readHead } from "../log-reader.ts";
import type { Store, StoreDatabase } from "../tables.ts";
import { Generation } from "./generation.ts";
import type { DecodingProjection, ReportProgress } from "./projection.ts";

interface Live<Tables> {
  readonly generation: Generation<Tables>;
  readonly position: number;
  readonly head: number;
}

const UNDEFINED_TABLE = "42P01";
/** How long a query waits for a read model that is far behind. */
const MAX_CATCH_UP_MS = 2000;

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
  readonly #catchUp = gathered(async () => new Map([[0, await this.#advanceLive()]]), 1_000_000);

  constructor(db: StoreDatabase, projection: DecodingProjection<Tables>) {
    this.#db = db;
    this.#projection = projection;
    this.name = projection.name;
  }

  /** Whether these new events are worth a catch-up of their own, ahead of the next query or poll. */
  isEagerFor(events: readonly { readonly type: string }[]): boolean {
    const { isSeldomRead, eventTypes } = this.#projection;
    return !isSeldomRead && events.some(({ type }) => eventTypes.includes(type));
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
    return (await this.#catchUp(0)) !== undefined;
  }

  /** The query sees every event that was committed before this call. */
  async read<Result>(query: (db: Kysely<Tables>) => Promise<Result>): Promise<Result> {
    using _pin = this.#db.epoch.pin();
    for (let attempt = 0; attempt < 2; attempt++) {
      const generation = await this.#catchUp(0);
      if (!generation) break;
      try {
        return await query(generation.bind(this.#db));
      } catch (error) {
        if (!(await this.#recoversFrom(error, generation))) throw error;
      }
    }
    throw unavailable(`The ${this.name} read model is catching up.`);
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
    return await this.#withScratch((await this.#live()).position, report, (scratch) =>
      this.#db
        .transaction()
        .setIsolationLevel("repeatable read")
        .execute(async (transaction) => {
          const live = await this.#findLive(transaction);
          if (!live || !(await live.generation.hasTables(transaction))) return ["its tables are missing"];
          let position = 0;
          while (position < live.position) position = (await scratch.advance(transaction, live.position)) ?? Infinity;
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
  async #advanceLive(): Promise<Generation<Tables> | undefined> {
    using _pin = this.#db.epoch.pin();
    const giveUpAtMs = performance.now() + MAX_CATCH_UP_MS;
    let live = await this.#live();
    const { head } = live;
    while (live.position < head && performance.now() < giveUpAtMs) {
      const { generation } = live;
      const position = await this.#db
        .transaction()
        .execute((transaction) => generation.advance(transaction, head))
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
    const row = await db
      .selectFrom(["projections", "head"])
      .select(["generation", "projections.position", "head.position as head"])
      .where("name", "=", this.name)
      .where("version", "=", this.#projection.version)
      .where("is_live", "=", true)
      .executeTakeFirst();
    return row && { ...row, generation: new Generation(this.#projection, row.generation) };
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
