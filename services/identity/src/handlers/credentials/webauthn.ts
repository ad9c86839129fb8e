import { isIP } from "node:net";
import { RefusalError } from "@orrery/runtime";
import type { AuthenticationResponseJSON, RegistrationResponseJSON, WebAuthnCredential } from "@simplewebauthn/server";

const MAX_ORIGIN_LENGTH = 300;
const MAX_ANSWER_LENGTH = 16_384;
const MAX_ID_LENGTH = 1364;
const TRANSPORTS = ["ble", "hybrid", "internal", "nfc", "smart-card", "usb"];
/** Ed25519, ES256 and RS256, which every release of Node can check. */
export const ALGORITHMS = [-8, -7, -257];

/** It is large, and many servers never see a passkey. */
export const webAuthn = (): Promise<typeof import("@simplewebauthn/server")> => import("@simplewebauthn/server");

export const invalidPasskey = (why: string): RefusalError => new RefusalError("invalid_passkey", `The passkey ${why}.`);

export interface Answer<Json> {
  readonly json: Json;
  /** As the browser signed it, and as the ticket that it was made from. */
  readonly challenge: string;
  readonly ticket: string;
}

/** The name that a passkey is tied to. */
export function siteOf(origin: string): string {
  const url = origin.length <= MAX_ORIGIN_LENGTH ? URL.parse(origin) : null;
  const isSecure = url?.protocol === "https:" || /^(.+\.)?localhost$/.test(url?.hostname ?? "");
  if (url?.origin === origin && isSecure && !isIP(url.hostname.replace(/[[\]]/g, ""))) return url.hostname;
  throw new RefusalError("invalid_origin", "Passkeys need an origin with HTTPS and a domain name, or localhost.");
}

export function readAnswer<Json extends RegistrationResponseJSON | AuthenticationResponseJSON>(
  text: string,
): Answer<Json> {
  if (text.length > MAX_ANSWER_LENGTH) throw invalidPasskey(`is longer than ${MAX_ANSWER_LENGTH} characters`);
  try {
    const json: Json = JSON.parse(text);
    const { challenge } = JSON.parse(Buffer.from(json.response.clientDataJSON, "base64url").toString());
    if (typeof json.id === "string" && /^[\w-]+$/.test(json.id) && typeof challenge === "string") {
      return { json, challenge, ticket: Buffer.from(challenge, "base64url").toString() };
    }
  } catch {
    // A parser's message would repeat what was sent.
  }
  throw invalidPasskey("is not the JSON of a WebAuthn response");
}

export async function verifyNewPasskey(
  { json, challenge }: Answer<RegistrationResponseJSON>,
  origin: string,
): Promise<Required<WebAuthnCredential>> {
  const { verifyRegistrationResponse } = await webAuthn();
  const { decodeAttestationObject } = await import("@simplewebauthn/server/helpers");
  async function verify(): Promise<WebAuthnCredential | undefined> {
    const attestation = decodeAttestationObject(Buffer.from(json.response.attestationObject, "base64url"));
    // None is asked for, and checking a certificate would fetch whatever address its sender had put in it.
    if (!["none", "packed"].includes(attestation.get("fmt")) || attestation.get("attStmt").get("x5c")) return undefined;
    const { registrationInfo } = await verifyRegistrationResponse({
      response: json,
      expectedChallenge: challenge,
      expectedOrigin: origin,
      expectedRPID: siteOf(origin),
      supportedAlgorithmIDs: ALGORITHMS,
    });
    return registrationInfo?.credential;
  }
  const credential = await verify().catch(() => undefined);
  if (!credential || credential.id.length > MAX_ID_LENGTH) {
    throw invalidPasskey("must be made for this origin, with its user verified and with no attestation certificate");
  }
  const offered: unknown[] = [credential.transports].flat();
  return { ...credential, transports: TRANSPORTS.filter((transport) => offered.includes(transport)) };
}

/** The authenticator's new count of signatures, or undefined if the answer is not this passkey's. */
export async function verifySignature(
  { json, challenge }: Answer<AuthenticationResponseJSON>,
  credential: WebAuthnCredential,
  origins: readonly [string, ...string[]],
): Promise<number | undefined> {
  const { verifyAuthenticationResponse } = await webAuthn();
  const expected = { expectedChallenge: challenge, expectedOrigin: [...origins], expectedRPID: siteOf(origins[0]) };
  const result = await verifyAuthenticationResponse({ response: json, credential, ...expected }).catch(() => undefined);
  return result?.verified ? result.authenticationInfo.newCounter : undefined;
}
