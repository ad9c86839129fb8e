import { sql } from "kysely";
import type { Store } from "./tables.ts";

export interface StoredEvent {
  readonly position: number;
  readonly stream: string;
  readonly version: number;
  readonly type: string;
  readonly data: Uint8Array;
  readonly atMs: number;
}

export interface PublicEvent {
  readonly sequence: number;
  readonly type: string;
  readonly data: Uint8Array;
  readonly atMs: number;
  readonly traceparent: string | null;
}

export interface Head {
  readonly position: number;
  readonly publicSequence: number;
}

const COLUMNS = ["position", "stream", "version", "type", "data", "at_ms as atMs"] as const;
const PAGE_EVENTS = 2000;

export function readHead(db: Store): Promise<Head> {
  return db.selectFrom("head").select(["position", "public_sequence as publicSequence"]).executeTakeFirstOrThrow();
}

/** A stream without events is at version 0. */
export async function readVersions(db: Store, streams: readonly string[]): Promise<Map<string, number>> {
  const { rows } = await sql<{ name: string; version: number }>`
    select name, coalesce((select max(version) from events where stream = name), 0) as version
    from unnest(${streams}::text[]) as name`.execute(db);
  return new Map(rows.map(({ name, version }) => [name, version]));
}

/** The events after one version and up to another, in pages, so that a long stream takes little memory. */
export async function* readStream(
  db: Store,
  stream: string,
  after: number,
  upTo: number,
): AsyncGenerator<StoredEvent[]> {
  for (let from = after; from < upTo; from += PAGE_EVENTS) {
    yield await db
      .selectFrom("events")
      .select(COLUMNS)
      .where("stream", "=", stream)
      .where("version", ">", from)
      .where("version", "<=", Math.min(from + PAGE_EVENTS, upTo))
      .orderBy("version")
      .execute();
  }
}

/** A stream's last event of one type, up to a version. */
export function readLatest(db: Store, stream: string, type: string, upTo: number): Promise<StoredEvent | undefined> {
  return db
    .selectFrom("events")
    .select(COLUMNS)
    .where("stream", "=", stream)
    .where("type", "=", type)
    .where("version", "<=", upTo)
    .orderBy("version", "desc")
    .limit(1)
    .executeTakeFirst();
}

export function readRange(db: Store, after: number, upTo: number, types: readonly string[]): Promise<StoredEvent[]> {
  return db
    .selectFrom("events")
    .select(COLUMNS)
    .where("position", ">", after)
    .where("position", "<=", upTo)
    .where("type", "in", types)
    .orderBy("position")
    .execute();
}

export function readPublic(db: Store, after: number, limit: number): Promise<PublicEvent[]> {
  return db
    .selectFrom("events")
    .select(["public_sequence as sequence", "type", "data", "at_ms as atMs", "traceparent"])
    .$narrowType<{ sequence: number }>()
    .where("public_sequence", ">", after)
    .orderBy("public_sequence")
    .limit(limit)
    .execute();
}

/** The number of the last public event that happened before a time, or 0. */
export async function lastPublicBefore(db: Store, atMs: number): Promise<number> {
  const row = await db
    .selectFrom("events")
    .select("public_sequence")
    .where("public_sequence", "is not", null)
    .where("at_ms", "<", atMs)
    .orderBy("public_sequence", "desc")
    .limit(1)
    .executeTakeFirst();
  return row?.public_sequence ?? 0;
}

export async function listStreams(db: Store, prefix: string, after: string, limit: number): Promise<string[]> {
  const rows = await db
    .selectFrom("events")
    .select("stream")
    .where("version", "=", 1)
    .where("stream", "^@", prefix)
    .where("stream", ">", after)
    .orderBy("stream")
    .limit(limit)
    .execute();
  return rows.map(({ stream }) => stream);
}

/** Positions, public sequence numbers and each stream's versions all count from 1 without a gap. */
export async function findGaps(db: Store): Promise<string[]> {
  const { rows } = await sql<{ problem: string }>`
    select format('the head is at position %s, but the log holds %s events', position, (select count(*) from events))
      as problem
    from head where position <> (select count(*) from events)
    union all
    select format('%s public events were written, but the log holds %s', public_sequence,
      (select count(e.public_sequence) from events e))
    from head where public_sequence <> (select count(e.public_sequence) from events e)
    union all
    (select format('%s is at version %s, but holds %s events', stream, max(version), count(*))
      from events group by stream having max(version) <> count(*) limit 20)`.execute(db);
  return rows.map(({ problem }) => problem);
}
