import { oncePerTurn } from "@orrery/process";
import { isRefusal, unavailable } from "@orrery/protocol";
import { CompiledQuery } from "kysely";
import type { Receipt, StoredReceipt } from "./receipts.ts";
import type { Store } from "./tables.ts";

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

export type Outcome =
  | { readonly kind: "committed" | "conflict" | "duplicate" }
  | { readonly kind: "repeated"; readonly receipt: StoredReceipt };

interface Waiting {
  readonly commit: Commit;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

interface LeftOut {
  command: number;
  outcome: "conflict" | "duplicate" | "repeated";
  known_body_hash: Uint8Array;
  known_answer: Uint8Array;
}

const MAX_BATCH_COMMANDS = 500;
const MAX_WAITING_COMMANDS = 20_000;

/** Group commit: the commands that arrive during one write go together in the next. */
export class Committer {
  readonly #db: Store;
  #waiting: Waiting[] = [];
  #isWriting = false;
  readonly #writeSoon = oncePerTurn(() => void this.#writeWaiting());

  constructor(db: Store) {
    this.#db = db;
  }

  /** Rejects with `unavailable` when the outcome is unknown. */
  commit(commit: Commit): Promise<Outcome> {
    if (this.#waiting.length >= MAX_WAITING_COMMANDS) return Promise.reject(unavailable("The service is overloaded."));
    this.#writeSoon();
    return new Promise((resolve, reject) => this.#waiting.push({ commit, resolve, reject }));
  }

  async #writeWaiting(): Promise<void> {
    if (this.#isWriting || this.#waiting.length === 0) return;
    this.#isWriting = true;
    await this.#write(this.#takeBatch());
    this.#isWriting = false;
    this.#writeSoon();
  }

  /** `append` checks commands against the log, not against each other, so rivals wait for the next batch. */
  #takeBatch(): Waiting[] {
    const taken = new Set<string>();
    const batch: Waiting[] = [];
    this.#waiting = this.#waiting.filter((waiting) => {
      if (batch.length === MAX_BATCH_COMMANDS) return true;
      const { stream, receipt } = waiting.commit;
      const claims = [`stream ${stream}`, ...uniqueKeys(waiting.commit).map((key) => `key ${key}`)];
      if (receipt) claims.push(`receipt ${receipt.caller} ${receipt.commandId}`);
      if (claims.some((claim) => taken.has(claim))) return true;
      for (const claim of claims) taken.add(claim);
      batch.push(waiting);
      return false;
    });
    return batch;
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    try {
      const json = JSON.stringify(batch.map(({ commit }, number) => toRecord(commit, number)));
      const { rows } = await this.#db.executeQuery<LeftOut>(CompiledQuery.raw("select * from append($1)", [json]));
      const leftOut = new Map(rows.map((row) => [row.command, row]));
      for (const [number, waiting] of batch.entries()) waiting.resolve(toOutcome(leftOut.get(number)));
    } catch (error) {
      if (batch.length === 1 || isRefusal(error, "unavailable")) for (const { reject } of batch) reject(error);
      // The database refused something in the batch. Alone, only that command fails.
      else for (const waiting of batch) await this.#write([waiting]);
    }
  }
}

function toOutcome(row: LeftOut | undefined): Outcome {
  if (row?.outcome !== "repeated") return { kind: row?.outcome ?? "committed" };
  return { kind: "repeated", receipt: { bodyHash: row.known_body_hash, answer: row.known_answer } };
}

function uniqueKeys({ events }: Commit): string[] {
  return events.flatMap(({ uniqueKey }) => uniqueKey ?? []);
}

function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString("base64");
}

function toRecord(commit: Commit, number: number): object {
  const { stream, expectedVersion, receipt } = commit;
  const keys = uniqueKeys(commit);
  return {
    number,
    stream,
    version: expectedVersion,
    at_ms: commit.atMs,
    traceparent: commit.traceparent || undefined,
    keys: keys.length > 0 ? keys : undefined,
    caller: receipt?.caller,
    command_id: receipt?.commandId,
    body_hash: receipt && base64(receipt.bodyHash),
    answer: receipt && base64(receipt.answer),
    timers: commit.timers,
    events: commit.events.map(({ type, data, isPublic, uniqueKey }, index) => ({
      version: expectedVersion + index + 1,
      type,
      data: base64(data),
      is_public: isPublic,
      key: uniqueKey,
    })),
  };
}
