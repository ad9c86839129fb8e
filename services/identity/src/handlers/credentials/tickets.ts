import { randomBytes, timingSafeEqual } from "node:crypto";
import { RefusalError } from "@orrery/runtime";
import type { Db, Identity } from "../tables.ts";

export const TICKET_MS = 10 * 60_000;
/** Covers the replicas' clocks, and a call that was under way as its ticket expired. */
const REMEMBERED_MS = 10 * 60_000;

export interface Ticket<Facts> {
  readonly nonce: string;
  readonly expiresAtMs: number;
  readonly facts: Facts;
}

const expired = (): RefusalError =>
  new RefusalError("attempt_expired", "This attempt is too old, already used, or not yours. Begin again.");

const sealOf = (service: Identity, audience: string, body: string): string =>
  service.keyedHash("ticket", `${audience}\n${body}`).toString("base64url");

/**
 * The first half of an exchange with a browser, sealed for one `audience`. Any replica can open it, and nothing is
 * stored until it has worked, so visitors cannot fill a table by beginning.
 */
export function issueTicket<Facts>(service: Identity, audience: string, facts: Facts): string {
  const ticket = { nonce: randomBytes(16).toString("base64url"), expiresAtMs: Date.now() + TICKET_MS, facts };
  const body = Buffer.from(JSON.stringify(ticket)).toString("base64url");
  return `${body}.${sealOf(service, audience, body)}`;
}

export function openTicket<Facts>(service: Identity, audience: string, text: string): Ticket<Facts> {
  const [body = ""] = text.split(".", 1);
  const [given, right] = [Buffer.from(text), Buffer.from(`${body}.${sealOf(service, audience, body)}`)];
  if (given.length !== right.length || !timingSafeEqual(given, right)) throw expired();
  const ticket: Ticket<Facts> = JSON.parse(Buffer.from(body, "base64url").toString());
  if (ticket.expiresAtMs < Date.now()) throw expired();
  return ticket;
}

export async function spendTicket(db: Db, { nonce, expiresAtMs }: Ticket<unknown>): Promise<void> {
  const { numInsertedOrUpdatedRows } = await db
    .insertInto("spent_tickets")
    .values({ nonce, expires_at: new Date(expiresAtMs) })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirstOrThrow();
  if (numInsertedOrUpdatedRows === 0n) throw expired();
}

export async function forgetOldTickets(db: Db): Promise<void> {
  await db
    .deleteFrom("spent_tickets")
    .where("expires_at", "<", new Date(Date.now() - REMEMBERED_MS))
    .execute();
}
