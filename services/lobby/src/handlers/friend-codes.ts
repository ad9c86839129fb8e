import { Random } from "@orrery/rules";
import { RefusalError } from "@orrery/runtime";
import { drawCode, readCode } from "../rules/codes.ts";
import { FRIEND_CODE_LENGTH } from "../rules/friend-limits.ts";
import { MAX_WRONG_CODES_PER_MINUTE } from "../rules/limits.ts";
import { MinuteLimit } from "./minute-limit.ts";
import type { Lobby } from "./tables.ts";

/** Each player's code, which is drawn when they first ask for it. */
export class FriendCodes {
  readonly #db: Lobby["db"];
  readonly #wrongCodes = new MinuteLimit(MAX_WRONG_CODES_PER_MINUTE, "Too many wrong codes. Wait a minute.");

  constructor({ db }: Lobby) {
    this.#db = db;
  }

  async heldBy(playerId: string): Promise<string | undefined> {
    const row = await this.#db
      .selectFrom("friend_codes")
      .select("code")
      .where("player_id", "=", playerId)
      .executeTakeFirst();
    return row?.code;
  }

  async of(playerId: string): Promise<string> {
    const held = await this.heldBy(playerId);
    if (held) return held;
    await this.#db
      .insertInto("friend_codes")
      .values({ player_id: playerId, code: drawCode(new Random(crypto.randomUUID()), FRIEND_CODE_LENGTH) })
      .onConflict((conflict) => conflict.doNothing())
      .execute();
    return this.of(playerId);
  }

  async ownerOf(typed: string, askerId: string): Promise<string> {
    this.#wrongCodes.take(askerId);
    const row = await this.#db
      .selectFrom("friend_codes")
      .select("player_id")
      .where("code", "=", readCode(typed) ?? "")
      .executeTakeFirst();
    if (!row)
      throw new RefusalError(
        "friend_code_not_found",
        `No player has this code. A friend's code has ${FRIEND_CODE_LENGTH} letters.`,
      );
    this.#wrongCodes.giveBack(askerId);
    return row.player_id;
  }

  async end(playerId: string, db = this.#db): Promise<void> {
    await db.deleteFrom("friend_codes").where("player_id", "=", playerId).execute();
  }
}
