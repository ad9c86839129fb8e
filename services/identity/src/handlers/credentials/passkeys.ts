import type { AddPasskeyRequest } from "@orrery/protocol/identity/v1/credentials";
import { type Call, RefusalError } from "@orrery/runtime";
import type { AuthenticationResponseJSON, RegistrationResponseJSON } from "@simplewebauthn/server";
import { sql } from "kysely";
import { checkedDevice } from "../../rules/fields.ts";
import { lockAsOwner, makeLasting, type Owner, usernameFor } from "../account.ts";
import { profileTopic } from "../profiles.ts";
import type { Db, Identity } from "../tables.ts";
import { type Evidence, wrongProof } from "./evidence.ts";
import { issueTicket, openTicket, spendTicket, TICKET_MS } from "./tickets.ts";
import {
  ALGORITHMS,
  invalidPasskey,
  readAnswer,
  siteOf,
  verifyNewPasskey,
  verifySignature,
  webAuthn,
} from "./webauthn.ts";

const MAX_PASSKEYS = 10;
const TO_PROVE = "passkey proof";
const toAdd = ({ sessionId }: Owner): string => `new passkey ${sessionId}`;

function passkeysOf(db: Db, playerId: string): Promise<{ id: string; transports: string[] }[]> {
  return db.selectFrom("passkeys").select(["id", "transports"]).where("player_id", "=", playerId).execute();
}

async function passkeysWithRoom(db: Db, playerId: string): ReturnType<typeof passkeysOf> {
  const passkeys = await passkeysOf(db, playerId);
  if (passkeys.length < MAX_PASSKEYS) return passkeys;
  throw new RefusalError("too_many_passkeys", `An account has at most ${MAX_PASSKEYS} passkeys. Remove one first.`);
}

export async function beginPasskey(service: Identity, origin: string, owner: Owner): Promise<string> {
  const site = siteOf(origin);
  const account = await lockAsOwner(service.db, owner);
  const options = await (await webAuthn()).generateRegistrationOptions({
    rpName: site,
    rpID: site,
    userID: new TextEncoder().encode(account.id),
    userName: await usernameFor(service.db, account),
    userDisplayName: account.display_name,
    challenge: issueTicket(service, toAdd(owner), origin),
    timeout: TICKET_MS,
    excludeCredentials: await passkeysWithRoom(service.db, account.id),
    authenticatorSelection: { residentKey: "required", userVerification: "required" },
    supportedAlgorithmIDs: ALGORITHMS,
  });
  return JSON.stringify(options);
}

export async function addPasskey(service: Identity, request: AddPasskeyRequest, call: Call<object>): Promise<object> {
  const device = checkedDevice(request.device);
  const answer = readAnswer<RegistrationResponseJSON>(request.passkeyJson);
  const ticket = openTicket<string>(service, toAdd(call), answer.ticket);
  const origin = ticket.facts;
  const { id, publicKey, counter, transports } = await verifyNewPasskey(answer, origin);
  await service.once(call, async (db) => {
    const account = await lockAsOwner(db, call);
    await spendTicket(db, ticket);
    await passkeysWithRoom(db, account.id);
    const { numInsertedOrUpdatedRows } = await db
      .insertInto("passkeys")
      .values({ id, player_id: account.id, origin, public_key: Buffer.from(publicKey), counter, transports, device })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirstOrThrow();
    if (numInsertedOrUpdatedRows === 0n) throw invalidPasskey("already belongs to an account");
    await makeLasting(db, account, call.sessionId);
    return {};
  });
  service.changed(profileTopic(call.playerId));
  return {};
}

export async function beginPasskeyProof(service: Identity, origin: string, playerId: string): Promise<string> {
  const rpID = siteOf(origin);
  const options = await (await webAuthn()).generateAuthenticationOptions({
    rpID,
    challenge: issueTicket(service, TO_PROVE, ""),
    timeout: TICKET_MS,
    allowCredentials: playerId ? await passkeysOf(service.db, playerId) : [],
    userVerification: "required",
  });
  return JSON.stringify(options);
}

/** The origin to expect is the one where the passkey was made, or the operator's: never one that the caller names. */
export async function checkPasskey(service: Identity, text: string, publicUrl: string): Promise<Evidence> {
  const wrong = (): RefusalError => wrongProof("This passkey opens no account here.");
  const answer = readAnswer<AuthenticationResponseJSON>(text);
  const ticket = openTicket(service, TO_PROVE, answer.ticket);
  const found = await service.db.selectFrom("passkeys").selectAll().where("id", "=", answer.json.id).executeTakeFirst();
  if (!found) throw wrong();
  const { id, player_id: playerId, origin } = found;
  const credential = { id, publicKey: new Uint8Array(found.public_key), counter: found.counter };
  const counter = await verifySignature(answer, credential, [origin, URL.parse(publicUrl)?.origin ?? origin]);
  if (counter === undefined) throw wrong();
  return {
    playerId,
    async spend(db) {
      await spendTicket(db, ticket);
      const { numUpdatedRows } = await db
        .updateTable("passkeys")
        .set({ counter: sql`greatest(counter, ${counter})` })
        .where("id", "=", id)
        .where("player_id", "=", playerId)
        .executeTakeFirstOrThrow();
      if (numUpdatedRows === 0n) throw wrong();
    },
  };
}
