import { ECDH } from "node:crypto";
import type { SubscribeRequest } from "@orrery/protocol/identity/v1/push";
import { type Call, RefusalError } from "@orrery/runtime";
import type { Db } from "../tables.ts";
import { isPushService } from "./push-services.ts";

const MAX_SUBSCRIPTIONS_PER_PLAYER = 10;
const MAX_ENDPOINT_LENGTH = 2048;

const invalid = (message: string): RefusalError => new RefusalError("invalid_subscription", message);

function isPublicKey(text: string): boolean {
  try {
    return /^[\w-]{87}=?$/.test(text) && ECDH.convertKey(text, "prime256v1", "base64url").length === 65;
  } catch {
    return false;
  }
}

export function checkSubscription({ endpoint, p256dh, auth }: SubscribeRequest, listed: readonly string[]): void {
  if (endpoint.length > MAX_ENDPOINT_LENGTH || !/^[!-~]+$/.test(endpoint))
    throw invalid(`The endpoint must be an address of at most ${MAX_ENDPOINT_LENGTH} characters.`);
  if (!isPublicKey(p256dh)) throw invalid("p256dh must be a P-256 public key in base64url.");
  if (!/^[\w-]{22}(==)?$/.test(auth)) throw invalid("auth must be 16 bytes in base64url.");
  if (isPushService(endpoint, listed)) return;
  throw new RefusalError(
    "unknown_push_service",
    "This server does not post to that push service. Its operator can list it in ORRERY_PUSH_SERVICES.",
  );
}

export async function subscribe(
  db: Db,
  { endpoint, p256dh, auth }: SubscribeRequest,
  { playerId: player_id, sessionId: session_id }: Pick<Call, "playerId" | "sessionId">,
): Promise<void> {
  // One at a time for a player, so that the limit holds.
  await db.selectFrom("players").select("id").where("id", "=", player_id).forNoKeyUpdate().execute();
  const session = await db.selectFrom("sessions").select("id").where("id", "=", session_id).forKeyShare().execute();
  if (session.length === 0) throw new RefusalError("unauthenticated", "This session has ended. Sign in again.");
  const subscriptions = db.deleteFrom("push_subscriptions");
  await subscriptions.where("session_id", "=", session_id).where("endpoint", "<>", endpoint).execute();
  await subscriptions.where("session_id", "<>", session_id).where("endpoint", "=", endpoint).execute();
  await db
    .insertInto("push_subscriptions")
    .values({ session_id, player_id, endpoint, p256dh, auth })
    .onConflict((conflict) => conflict.column("session_id").doUpdateSet({ p256dh, auth }))
    .execute();
  const newestFirst = db
    .selectFrom("push_subscriptions")
    .select("session_id")
    .where("player_id", "=", player_id)
    .orderBy("added_at", "desc");
  await subscriptions.where("session_id", "in", newestFirst.offset(MAX_SUBSCRIPTIONS_PER_PLAYER)).execute();
}

/** Without the keys, or the secret part of the address. */
export async function exportSubscriptions(db: Db, playerId: string): Promise<object[]> {
  const rows = await db
    .selectFrom("push_subscriptions")
    .innerJoin("sessions", "sessions.id", "session_id")
    .select(["device", "endpoint", "added_at"])
    .where("push_subscriptions.player_id", "=", playerId)
    .orderBy("added_at")
    .execute();
  return rows.map(({ device, endpoint, added_at }) => ({
    device,
    pushService: new URL(endpoint).origin,
    addedAtMs: added_at.getTime(),
  }));
}
