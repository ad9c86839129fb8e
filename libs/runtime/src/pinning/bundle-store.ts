import { hash as digest } from "node:crypto";
import type { Store } from "@orrery/event-store";
import type { KeyedHash } from "../calls/keyed-hash.ts";
import type { Bundle } from "./bundle.ts";

/**
 * Every version of a service's rules that has run. A bundle is code, so one is given out only if this installation
 * signed it or the database's owner restored it: being able to write a row is not enough.
 */
export class BundleStore {
  readonly #db: Store;
  readonly #secret: KeyedHash;

  constructor(db: Store, secret: KeyedHash) {
    this.#db = db;
    this.#secret = secret;
  }

  async put(kind: string, bundle: Bundle): Promise<string> {
    const body = Buffer.from(JSON.stringify({ kind, ...bundle }));
    const hash = digest("sha256", body);
    await this.#db
      .insertInto("rule_bundles")
      .values({ hash, kind, body, signature: this.#sign(hash) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return hash;
  }

  async get(hash: string): Promise<Bundle> {
    const rows = await this.#db.selectFrom("rule_bundles").selectAll().where("hash", "=", hash).execute();
    const whole = rows.filter(({ body }) => digest("sha256", body) === hash);
    if (whole.length === 0) throw new Error(`The rules ${hash} are missing or damaged`);
    const row = whole.find(({ signature, is_restored }) => is_restored || this.#sign(hash).equals(signature));
    if (!row) throw new Error(`The rules ${hash} were stored under another ORRERY_SECRET`);
    return JSON.parse(new TextDecoder().decode(row.body));
  }

  async oldest(kind: string): Promise<string> {
    const bundles = this.#db.selectFrom("rule_bundles").select("hash").where("kind", "=", kind);
    return (await bundles.orderBy("place").limit(1).executeTakeFirstOrThrow()).hash;
  }

  #sign(hash: string): Buffer {
    return this.#secret.of(`rules\n${hash}`);
  }
}
