import { CredentialServiceDefinition, type Proof } from "@orrery/protocol/identity/v1/credentials";
import { IdentityServiceDefinition } from "@orrery/protocol/identity/v1/identity";
import { thisDevice } from "#account/device-name.ts";
import { orrery } from "#kit";
import { beginSession, leaveSession, token } from "#kit/net/session.ts";

/** Whoever was signed in here leaves only once the proof has worked. */
export async function enterWith(proof: Proof): Promise<true> {
  const session = await orrery.call(CredentialServiceDefinition, "signInWith", { proof, device: thisDevice });
  if (token.value) await leaveSession(() => orrery.call(IdentityServiceDefinition, "signOut", {}).catch(() => true));
  beginSession(session.token);
  return true;
}
