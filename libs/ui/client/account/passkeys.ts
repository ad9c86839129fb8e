import type { Proof } from "@orrery/protocol/identity/v1/credentials";
import { addPasskey, passkeyProof, RefusalError } from "@orrery/sdk";
import { startAuthentication, startRegistration } from "@simplewebauthn/browser";
import { orrery } from "#kit";
import { thisDevice } from "./device-name.ts";

/** A browser ties a passkey to a domain name, and has none for a bare address or for plain HTTP. */
export const hasPasskeys: boolean = "PublicKeyCredential" in globalThis && !/^[\d.]+$|^\[/.test(location.hostname);

/** A browser does not say whether its prompt was closed, timed out or found nothing. */
function refuse({ name }: Error): never {
  throw new RefusalError(name === "InvalidStateError" ? "passkey_exists" : "passkey_not_used", name);
}

export async function makePasskey(): Promise<true> {
  await addPasskey(orrery, (options) => startRegistration(options).catch(refuse), thisDevice);
  return true;
}

export function showPasskey(): Promise<Proof> {
  return passkeyProof(orrery, (options) => startAuthentication(options).catch(refuse));
}
