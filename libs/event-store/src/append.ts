import { CompiledQuery } from "kysely";
import { binaryArray, elementTypes } from "./binary-array.ts";
import type { Receipt } from "./receipts.ts";

export interface NewEvent {
  readonly type: string;
  readonly data: Uint8Array;
  readonly isPublic: boolean;
  /** No two events of a service ever have the same one. */
  readonly uniqueKey?: string | undefined;
}

/** All that one command writes, together or not at all. With no events it still checks the version. */
export interface Commit {
  readonly stream: string;
  readonly expectedVersion: number;
  readonly atMs: number;
  readonly events: readonly NewEvent[];
  readonly receipt?: Receipt | undefined;
  /** Due times by step. They replace the stream's timers. */
  readonly timers?: Readonly<Record<string, number>> | undefined;
  readonly traceparent?: string;
}

/** A command that was not written. The first of a batch is number 1. */
export interface LeftOut {
  command: number;
  outcome: "conflict" | "duplicate" | "repeated";
  known_body_hash: Uint8Array;
  known_answer: Uint8Array;
}

const { text, bytea, integer, bigint, boolean, jsonb } = elementTypes;

/** No two of the commits may share a stream, a receipt or a unique key. */
export function appendQuery(commits: readonly Commit[]): CompiledQuery<LeftOut> {
  const events: { number: number; commit: Commit; version: number; event: NewEvent }[] = [];
  const timed: { number: number; commit: Commit }[] = [];
  for (const [index, commit] of commits.entries()) {
    let version = commit.expectedVersion;
    for (const event of commit.events) events.push({ number: index + 1, commit, version: ++version, event });
    if (commit.timers) timed.push({ number: index + 1, commit });
  }
  let publicEvents = 0;
  const columns = [
    binaryArray(text, commits, ({ stream }) => stream),
    binaryArray(integer, commits, ({ expectedVersion }) => expectedVersion),
    binaryArray(text, commits, ({ receipt }) => receipt?.caller),
    binaryArray(text, commits, ({ receipt }) => receipt?.commandId),
    binaryArray(bytea, commits, ({ receipt }) => receipt?.bodyHash),
    binaryArray(bytea, commits, ({ receipt }) => receipt?.answer),
    binaryArray(integer, events, ({ number }) => number),
    binaryArray(text, events, ({ commit }) => commit.stream),
    binaryArray(integer, events, ({ version }) => version),
    binaryArray(text, events, ({ event }) => event.type),
    binaryArray(bytea, events, ({ event }) => event.data),
    binaryArray(bigint, events, ({ commit }) => commit.atMs),
    binaryArray(boolean, events, ({ event }) => event.isPublic),
    binaryArray(text, events, ({ event }) => event.uniqueKey),
    binaryArray(text, events, ({ commit, event }) => (event.isPublic && commit.traceparent) || undefined),
    binaryArray(integer, timed, ({ number }) => number),
    binaryArray(text, timed, ({ commit }) => commit.stream),
    binaryArray(jsonb, timed, ({ commit }) => JSON.stringify(commit.timers)),
    binaryArray(integer, events, ({ event }) => (event.isPublic ? ++publicEvents : undefined)),
  ];
  return CompiledQuery.raw(`select * from append_batch(${columns.map((_, index) => `$${index + 1}`)})`, columns);
}
