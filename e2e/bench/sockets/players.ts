import { hash, randomBytes } from "node:crypto";
import { query } from "@orrery/local";
import { IdentityServiceDefinition as Identity } from "@orrery/protocol/identity/v1/identity";
import { WalletServiceDefinition as Wallet } from "@orrery/protocol/wallet/v1/wallet";
import { OrreryClient } from "@orrery/sdk";

/** Writes the guests straight into identity's tables, which takes a moment where signing up takes half a minute. */
export async function addGuests(databaseUrl: string, count: number): Promise<string[]> {
  const tokens = Array.from({ length: count }, () => randomBytes(32).toString("base64url"));
  await query(
    databaseUrl,
    `with guests as (select left(md5(token_hash), 24) as id, token_hash from unnest($1::text[]) as token_hash),
      players as (insert into identity.players (id, display_name) select id, 'Guest' from guests)
    insert into identity.sessions (id, token_hash, player_id, device) select id, token_hash, id, '' from guests`,
    [tokens.map((token) => hash("sha256", token))],
  );
  await query(databaseUrl, "analyze identity.players, identity.sessions");
  return tokens;
}

/** Follows what the web client follows on every screen: the player's profile and balance. */
export class IdlePlayer {
  /** How often it has lost its socket. */
  drops = 0;
  readonly #client: OrreryClient;
  readonly #shown = new Set<string>();

  constructor(url: string, token: string) {
    this.#client = new OrreryClient({ url, token });
    this.#client.onStatus((status) => {
      if (status === "online") return;
      this.drops++;
      this.#shown.clear();
    });
    const watcher = (view: string) => ({
      onView: () => this.#shown.add(view),
      onRefusal: () => this.#shown.delete(view),
    });
    this.#client.watch(Identity, "getProfile", {}, watcher("profile"));
    this.#client.watch(Wallet, "getBalance", {}, watcher("balance"));
  }

  /** It has been sent both views on its present socket. */
  get isServed(): boolean {
    return this.#shown.size === 2;
  }

  [Symbol.dispose](): void {
    this.#client.close();
  }
}
