import { oncePerTurn } from "@orrery/process";
import { isRefusal, unavailable } from "@orrery/protocol";
import { appendQuery, type Commit, type LeftOut } from "./append.ts";
import type { StoredReceipt } from "./receipts.ts";
import type { Store } from "./tables.ts";

export type Outcome =
  | { readonly kind: "committed" | "conflict" | "duplicate" }
  | { readonly kind: "repeated"; readonly receipt: StoredReceipt };

interface Waiting {
  readonly commit: Commit;
  resolve(outcome: Outcome): void;
  reject(error: unknown): void;
}

const MAX_BATCH_COMMANDS = 500;
const MAX_WAITING_COMMANDS = 20_000;
/** A write of one command costs PostgreSQL about half as much as a write of this many. */
const WORTHWHILE_COMMANDS = 16;
const GATHER_MS = 8;

/**
 * Group commit: the commands that arrive during one write go together in the next. Once commands overlap, a small batch
 * also waits a moment for more. Those that come one at a time never wait.
 */
export class Committer {
  readonly #db: Store;
  #waiting: Waiting[] = [];
  #isWriting = false;
  #gathering: NodeJS.Timeout | undefined;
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
    if (this.#gathering && this.#waiting.length < WORTHWHILE_COMMANDS) return;
    clearTimeout(this.#gathering);
    this.#gathering = undefined;
    this.#isWriting = true;
    const [batch, startedAtMs] = [this.#takeBatch(), performance.now()];
    await this.#write(batch);
    this.#isWriting = false;
    const restMs = startedAtMs + GATHER_MS - performance.now();
    if (batch.length + this.#waiting.length > 1 && batch.length < WORTHWHILE_COMMANDS && restMs > 0) {
      this.#gathering = setTimeout(() => {
        this.#gathering = undefined;
        this.#writeSoon();
      }, restMs);
    }
    this.#writeSoon();
  }

  /** The database checks commands against the log, not against each other, so rivals wait for the next batch. */
  #takeBatch(): Waiting[] {
    const taken = new Set<string>();
    const batch: Waiting[] = [];
    this.#waiting = this.#waiting.filter((waiting) => {
      if (batch.length === MAX_BATCH_COMMANDS) return true;
      const claims = claimsOf(waiting.commit);
      if (claims.some((claim) => taken.has(claim))) return true;
      for (const claim of claims) taken.add(claim);
      batch.push(waiting);
      return false;
    });
    return batch;
  }

  async #write(batch: readonly Waiting[]): Promise<void> {
    try {
      const { rows } = await this.#db.executeQuery(appendQuery(batch.map(({ commit }) => commit)));
      const leftOut = new Map(rows.map((row) => [row.command, row]));
      for (const [index, waiting] of batch.entries()) waiting.resolve(toOutcome(leftOut.get(index + 1)));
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

/** A stream's name holds no space, so it is never taken for one of the others. */
function claimsOf({ stream, receipt, events }: Commit): string[] {
  const claims = receipt ? [stream, `receipt ${receipt.caller} ${receipt.commandId}`] : [stream];
  for (const { uniqueKey } of events) if (uniqueKey !== undefined) claims.push(`key ${uniqueKey}`);
  return claims;
}
