import { hash } from "node:crypto";
import { atMost, gathered, type Logger, Loop } from "@orrery/process";
import { RefusalError, unavailable } from "@orrery/protocol";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import type { Caller } from "@orrery/protocol/platform/v1/link";
import { LRUCache } from "lru-cache";
import type { Pool } from "./cluster/pool.ts";

/** An open socket, which must learn when its session changes or ends. */
export interface SessionHolder {
  readonly tokenHash: string;
  sessionChecked(caller: Caller | undefined): void;
}

const RECHECK_MS = 5000;
const CHECK_TIMEOUT_MS = 5000;
const MAX_TOKENS_PER_CHECK = 5000;
/** Few enough that moves and hellos do not wait behind them, and that their garbage dies young. */
const RECHECKS_AT_ONCE = 500;
const MAX_REMEMBERED_TOKENS = 100_000;

export function hashToken(token: string): string {
  return hash("sha256", token, "hex");
}

export function unauthenticated(): RefusalError {
  return new RefusalError("unauthenticated", "The token is missing, wrong or revoked.");
}

/** Asks identity whose tokens these are, in batches. While identity is down, open sockets go on. */
export class Sessions {
  readonly holders = new Set<SessionHolder>();
  readonly loop: Loop;
  readonly check: (tokenHash: string) => Promise<Caller | undefined>;
  readonly #lastHolders = new LRUCache<string, string>(atMost(MAX_REMEMBERED_TOKENS));

  constructor(identity: Pool | undefined, log: Logger) {
    this.check = gathered(async (tokenHashes: string[]) => {
      if (!identity) throw unavailable("This gateway has no identity service.");
      const { callers } = await identity.send(tokenHashes[0] ?? "", ({ client }) =>
        client.call(IdentityServiceDefinition, "checkSessions", { tokenHashes }, { timeoutMs: CHECK_TIMEOUT_MS }),
      );
      // With no player, `set` forgets the token.
      for (const tokenHash of tokenHashes) this.#lastHolders.set(tokenHash, callers[tokenHash]?.playerId);
      return new Map(Object.entries(callers));
    }, MAX_TOKENS_PER_CHECK);
    this.loop = new Loop({ name: "The check of open sessions", log, everyMs: RECHECK_MS }, async () => {
      const holders = [...this.holders];
      for (let at = 0; at < holders.length; at += RECHECKS_AT_ONCE) {
        await Promise.all(holders.slice(at, at + RECHECKS_AT_ONCE).map((holder) => this.#recheck(holder)));
      }
    });
  }

  /** Whose allowance a call counts against. It may be out of date, so it lets nobody in. */
  lastHolderOf(tokenHash: string): string | undefined {
    return this.#lastHolders.get(tokenHash);
  }

  async #recheck(holder: SessionHolder): Promise<void> {
    holder.sessionChecked(await this.check(holder.tokenHash));
  }
}
