import { LRUCache } from "lru-cache";
import { sqlState } from "./refusals.ts";

const MAX_COUNTED = 500;
const PREPARE_AT_USE = 3;
/** A statement with more has a list in it, whose length will differ next time. */
const MAX_VALUES = 24;
/** Each takes memory on the server until its connection closes. */
export const MAX_PREPARED_PER_CONNECTION = 150;

/** Names the statements that keep coming, so that PostgreSQL parses them once for each connection. */
export class Statements {
  readonly #seen = new LRUCache<string, { readonly name: string; uses: number }>({ max: MAX_COUNTED });
  #count = 0;

  nameOf(text: string, values: readonly unknown[]): string | undefined {
    // A script cannot be prepared, and `begin` and its like have nothing to plan.
    if (values.length > MAX_VALUES || !/^\s*(select|insert|update|delete|with)\b[^;]*$/.test(text)) return undefined;
    const seen = this.#seen.get(text) ?? { name: `statement ${this.#count++}`, uses: 0 };
    if (seen.uses++ === 0) this.#seen.set(text, seen);
    return seen.uses >= PREPARE_AT_USE ? seen.name : undefined;
  }
}

/** A newer release has added a column to what a prepared statement returns. It works again on a new connection. */
export const isOutdated = (error: unknown): boolean =>
  sqlState(error) === "0A000" && (error as { routine?: string }).routine === "RevalidateCachedQuery";
