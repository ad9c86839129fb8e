import { hash } from "node:crypto";
import { lastPublicBefore, readHead, readPublic, type Store } from "@orrery/event-store";
import { sql } from "kysely";
import type { BusEvent } from "./messages.ts";

/** What a consumer asks a source, whose log it cannot read: whether these events are still part of history. */
export interface LogQuestion {
  /** The events that it is about to handle, which follow `after`. */
  readonly after: number;
  readonly marks: readonly string[];
  /** How far it has come. */
  readonly sequence: number;
  readonly furthest: Furthest | null;
}

/** The last event that a consumer may have acted on, with the latest time of any up to there. */
export interface Furthest {
  readonly sequence: number;
  readonly mark: string;
  readonly atMs: number;
}

export interface Rewind {
  /** Both histories agree at least this far. */
  readonly sequence: number;
  /** The consumer has seen no event later than this. */
  readonly afterMs: number;
}

export interface LogAnswer {
  /** The first of the events that is not in the log. */
  readonly firstLost?: number | undefined;
  /** Given when the log has lost events that the consumer has already passed. */
  readonly rewind?: Rewind | undefined;
}

/** Far more than replicas' clocks may differ by. */
const CLOCK_MARGIN_MS = 60_000;

export const checkSubject = (source: string): string => `hints.check.${source}`;
/** For the number of an event that a stream counts but does not give, as when NATS has lost a file. */
export const holeSubject = (source: string): string => `hints.hole.${source}`;

/** Tells an event from another that had the same number in a history that was lost. */
export function markOf({ atMs, data }: { readonly atMs: number; readonly data: Uint8Array }): string {
  return `${atMs} ${hash("sha256", data, "base64").slice(0, 16)}`;
}

export async function answerFromLog(db: Store, question: LogQuestion): Promise<LogAnswer> {
  const { after, marks } = question;
  const logged = (await readPublic(db, after, marks.length)).map(markOf);
  const lost = marks.findIndex((mark, at) => mark !== logged[at]);
  return { firstLost: lost < 0 ? undefined : after + lost + 1, rewind: await findRewind(db, question) };
}

/** For a source that does not run: how many of the first of its events are in the log that it left in this database. */
export async function countLogged(db: Store, events: readonly BusEvent[]): Promise<number> {
  const { source, sequence } = events[0] as BusEvent;
  const { rows } = await sql<{ atMs: number; data: Uint8Array }>`
    select at_ms as "atMs", data from public_events_of(${source}, ${sequence - 1}, ${events.length})`.execute(db);
  const logged = rows.map(markOf);
  const lost = events.findIndex((event, at) => markOf(event) !== logged[at]);
  return lost < 0 ? events.length : lost;
}

async function findRewind(db: Store, { sequence, furthest }: LogQuestion): Promise<Rewind | undefined> {
  if (furthest) {
    const [logged] = await readPublic(db, furthest.sequence - 1, 1);
    // Whatever replaced the lost events was written after them.
    if (!logged || markOf(logged) !== furthest.mark) {
      return { sequence: await lastPublicBefore(db, furthest.atMs - CLOCK_MARGIN_MS), afterMs: furthest.atMs };
    }
  }
  const { publicSequence } = await readHead(db);
  if (sequence <= publicSequence) return undefined;
  // A cursor that 0.1.0 moved has no mark.
  const [last] = await readPublic(db, publicSequence - 1, 1);
  return { sequence: publicSequence, afterMs: Math.max(last?.atMs ?? 0, furthest?.atMs ?? 0) };
}
