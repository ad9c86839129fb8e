import type { Kysely } from "kysely";
import type { StoredEvent } from "../log-reader.ts";

export interface ReadTable {
  /** What goes between the brackets of `create table`. Constraints must be unnamed. */
  readonly columns: string;
  /** Each is what follows `create index on <table>`. */
  readonly indexes?: readonly string[];
}

/** A read model: tables that follow from the log, and can be dropped at any time. */
export interface Projection<Tables, Event = StoredEvent> {
  readonly name: string;
  /** Raise it when the tables or rows would change. The new version fills its own tables from the start of the log. */
  readonly version: number;
  readonly tables: { readonly [Table in keyof Tables & string]: ReadTable };
  readonly eventTypes: readonly string[];
  /**
   * Applies up to 2,000 events in log order. It must write the same rows however the log is cut into pages, and do
   * nothing else. `db` knows the tables by their plain names in built queries and `sql.table`, but not in raw SQL.
   */
  apply(db: Kysely<Tables>, events: readonly Event[]): Promise<void>;
}

export interface DecodingProjection<Tables> extends Projection<Tables, unknown> {
  /** Makes what `apply` takes. It is a step of its own so that a rebuild can do it ahead. */
  decode(stored: StoredEvent): unknown;
}

export type ReportProgress = (done: number, total: number) => void;
