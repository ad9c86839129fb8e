import { CompiledQuery } from "kysely";
import { byteaArray } from "./bytea-array.ts";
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

/** No two of the commits may share a stream, a receipt or a unique key. */
export function appendQuery(commits: readonly Commit[]): CompiledQuery<LeftOut> {
  const events: { number: number; commit: Commit; version: number; event: NewEvent }[] = [];
  const timed: { number: number; commit: Commit }[] = [];
  for (const [index, commit] of commits.entries()) {
    let version = commit.expectedVersion;
    for (const event of commit.events) events.push({ number: index + 1, commit, version: ++version, event });
    if (commit.timers) timed.push({ number: index + 1, commit });
  }
  const columns = [
    commits.map(({ stream }) => stream),
    commits.map(({ expectedVersion }) => expectedVersion),
    commits.map(({ receipt }) => receipt?.caller),
    commits.map(({ receipt }) => receipt?.commandId),
    byteaArray(commits.map(({ receipt }) => receipt?.bodyHash)),
    byteaArray(commits.map(({ receipt }) => receipt?.answer)),
    events.map(({ number }) => number),
    events.map(({ commit }) => commit.stream),
    events.map(({ version }) => version),
    events.map(({ event }) => event.type),
    byteaArray(events.map(({ event }) => event.data)),
    events.map(({ commit }) => commit.atMs),
    events.map(({ event }) => event.isPublic),
    events.map(({ event }) => event.uniqueKey),
    events.map(({ commit, event }) => (event.isPublic && commit.traceparent) || undefined),
    timed.map(({ number }) => number),
    timed.map(({ commit }) => commit.stream),
    timed.map(({ commit }) => JSON.stringify(commit.timers)),
  ];
  return CompiledQuery.raw(`select * from append_batch(${columns.map((_, index) => `$${index + 1}`)})`, columns);
}
