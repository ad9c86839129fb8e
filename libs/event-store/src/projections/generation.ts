import { unavailable } from "@orrery/protocol";
import { type Kysely, OperationNodeTransformer, sql, TableNode } from "kysely";
import { readRange } from "../log-reader.ts";
import type { Store } from "../tables.ts";
import { UNFLUSHED } from "../unflushed.ts";
import type { DecodingProjection, ReadTable, ReportProgress } from "./projection.ts";

export const READ_TABLE_PREFIX = "read_";
const PAGE_EVENTS = 2000;

interface Page {
  readonly after: number;
  readonly upTo: number;
  readonly events: readonly unknown[];
}

class TableRenamer extends OperationNodeTransformer {
  readonly #names: ReadonlyMap<string, string>;

  constructor(names: ReadonlyMap<string, string>) {
    super();
    this.#names = names;
  }

  protected override transformTable(node: TableNode): TableNode {
    const name = this.#names.get(node.table.identifier.name);
    return name ? TableNode.create(name) : node;
  }
}

/** One copy of a projection's tables, named `read_<generation>_<table>`. */
export class Generation<Tables> {
  readonly number: number;
  /** Real names by plain name. */
  readonly tableNames: ReadonlyMap<string, string>;
  readonly #projection: DecodingProjection<Tables>;

  constructor(projection: DecodingProjection<Tables>, number: number) {
    this.#projection = projection;
    this.number = number;
    this.tableNames = new Map(
      Object.keys(projection.tables).map((table) => [table, `${READ_TABLE_PREFIX}${number}_${table}`]),
    );
  }

  /** Undefined when a live one is asked for and another replica has just made it. */
  static async create<Tables>(
    db: Store,
    projection: DecodingProjection<Tables>,
    isLive: boolean,
  ): Promise<Generation<Tables> | undefined> {
    return db.transaction().execute(async (transaction) => {
      const row = await transaction
        .insertInto("projections")
        .values({ name: projection.name, version: projection.version, is_live: isLive })
        .onConflict((conflict) => conflict.doNothing())
        .returning("generation")
        .executeTakeFirst();
      const generation = row && new Generation(projection, row.generation);
      await generation?.createTables(transaction);
      return generation;
    });
  }

  async createTables(db: Store): Promise<void> {
    for (const [table, { columns, indexes = [] }] of Object.entries<ReadTable>(this.#projection.tables)) {
      const name = this.tableNames.get(table);
      const statements = [`create table ${name} (${columns})`, ...indexes.map((on) => `create index on ${name} ${on}`)];
      await sql.raw(statements.join(";")).execute(db);
    }
  }

  async hasTables(db: Store): Promise<boolean> {
    const { rows } = await sql`
      select from unnest(${[...this.tableNames.values()]}::text[]) as name where to_regclass(name) is null`.execute(db);
    return rows.length === 0;
  }

  bind(db: Store): Kysely<Tables> {
    const renamer = new TableRenamer(this.tableNames);
    return db.withPlugin({
      transformQuery: ({ node, queryId }) => renamer.transformNode(node, queryId),
      transformResult: async ({ result }) => result,
    }) as unknown as Kysely<Tables>;
  }

  /** Applies one page and saves the position with it. Undefined when another replica, or a rebuild, came first. */
  async advance(db: Store, after: number, upTo: number): Promise<number | undefined> {
    const page = await this.#read(db, after, upTo);
    return (await this.#write(db, page)) ? page.upTo : undefined;
  }

  /** For a new generation that nobody else advances. Each page is read while PostgreSQL writes the one before. */
  async fill(db: Store, upTo: number, report: ReportProgress): Promise<void> {
    for (let page = await this.#read(db, 0, upTo); page.after < upTo; report(page.after, upTo)) {
      const [next, isWritten] = await Promise.all([this.#read(db, page.upTo, upTo), this.#write(db, page)]);
      if (!isWritten) throw unavailable(`The ${this.#projection.name} read model was rebuilt meanwhile.`);
      page = next;
    }
  }

  async drop(db: Store): Promise<void> {
    await db.deleteFrom("projections").where("generation", "=", this.number).execute();
    await sql.raw(`drop table if exists ${[...this.tableNames.values()].join(", ")}`).execute(db);
  }

  async #read(db: Store, after: number, last: number): Promise<Page> {
    const upTo = Math.min(last, after + PAGE_EVENTS);
    const { eventTypes, decode } = this.#projection;
    const events = (await readRange(db, after, upTo, eventTypes)).map(decode);
    return { after, upTo, events };
  }

  async #write(db: Store, page: Page): Promise<boolean> {
    const { after, upTo, events } = page;
    if (events.length > 0 && !db.isTransaction) return db.transaction().execute((within) => this.#write(within, page));
    const { numUpdatedRows } = await db
      .updateTable("projections")
      .set({ position: upTo, touched_at: sql`now()` })
      .where("generation", "=", this.number)
      .where("position", "=", after)
      .where(UNFLUSHED)
      .executeTakeFirstOrThrow();
    if (numUpdatedRows === 0n) return false;
    if (events.length > 0) await this.#projection.apply(this.bind(db), events);
    return true;
  }
}

/** Drops what interrupted rebuilds and the projections of earlier releases left behind. */
export async function dropAbandonedGenerations(db: Store): Promise<void> {
  await sql`
    delete from projections old
    where touched_at < now() - interval '1 day'
      and (not is_live or exists (select from projections new where new.name = old.name and new.version > old.version))
  `.execute(db);
  const { rows } = await sql<{ name: string }>`
    select tablename as name from pg_tables
    where schemaname = current_schema()
      and substring(tablename from ${`^${READ_TABLE_PREFIX}(\\d+)_`})::integer not in (select generation from projections)
      and tablename ~ ${`^${READ_TABLE_PREFIX}\\d+_`}
  `.execute(db);
  for (const { name } of rows) await sql`drop table if exists ${sql.id(name)}`.execute(db);
}
